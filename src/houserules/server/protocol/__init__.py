"""Every shape that crosses the network, from which the page's types are generated.

They are typed dictionaries. Pydantic validates what comes in and describes both directions, while
what goes out is written without building a model for each piece and move.
"""

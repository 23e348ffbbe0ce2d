from tests.client.seats import seat_link
from tests.test_readme import python_examples, run_example

MATE_IN_ONE = "k7/8/1K6/8/8/8/8/7R w - - 0 1"


def test_the_examples_for_bot_authors_run(server, connect):
    examples = python_examples("docs/bot-authors.md")
    assert examples
    for example in examples:
        host = connect().create({"fen": MATE_IN_ONE}, mode="local", clock={"baseSeconds": 60})
        printed = run_example(example, seat_link(server, host))
        assert "play_online" not in example or "White wins" in printed

"""The built-in piece types."""

from houserules.ext import Glyphs, PieceType, register

register(PieceType("pawn", "Pawn", "p", "mfWcfF", Glyphs("pawn")))
register(PieceType("knight", "Knight", "n", "N", Glyphs("knight")))
register(PieceType("bishop", "Bishop", "b", "B", Glyphs("bishop")))
register(PieceType("rook", "Rook", "r", "R", Glyphs("rook")))
register(PieceType("queen", "Queen", "q", "Q", Glyphs("queen")))
register(PieceType("king", "King", "k", "K", Glyphs("king")))

register(PieceType("archbishop", "Archbishop", "a", "BN", Glyphs("bishop", "knight")))
register(PieceType("chancellor", "Chancellor", "c", "RN", Glyphs("rook", "knight")))
register(PieceType("amazon", "Amazon", "z", "QN", Glyphs("queen", "knight")))
register(PieceType("nightrider", "Nightrider", "h", "NN", Glyphs("knight", flipped=True)))
register(PieceType("camel", "Camel", "l", "C", Glyphs("knight", "pawn")))
register(PieceType("grasshopper", "Grasshopper", "g", "gQ", Glyphs("queen", flipped=True)))

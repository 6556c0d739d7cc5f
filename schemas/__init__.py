"""The bundled catalog's sources: three patch sets, and the code that feeds and builds them."""

"""The product. It knows no chat platform."""

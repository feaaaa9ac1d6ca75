"""Draft orders, and descriptions of pieces and outcomes. The window and the phones share them."""

"""The window's side of the phones: their server, their invitations and their pictures."""

"""A seat's tools and drafts. Inputs go in, and panels and overlays come out, for any front end to paint."""

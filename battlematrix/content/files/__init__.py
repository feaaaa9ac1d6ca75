"""Finishing each kind of file once it is parsed: including the files that it names, filling defaults, and checking."""

"""Making and changing scenarios and armies in the window.

The editor changes a plan (`content/editable_plan.py`), and undo is a list of plans that share their parts. After
each change `content/plan_checks.py` puts the plan through the file reader, with each value's address in place of a
line number, which is how a problem finds its place on the table.
"""

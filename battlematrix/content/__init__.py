"""Files in, validated frozen models out: scenarios, armies, rulesets and stories. Start at `loading`.

The models are in `scenario`, `ruleset`, `argument_rules`, `story` and `story_rules`. A file is read by `text_files`,
then `reader/` (alike for every kind), then `files/` (each kind's defaults and checks).
"""

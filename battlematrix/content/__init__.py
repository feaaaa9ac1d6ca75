"""Files in, validated frozen models out: scenarios, armies, rulesets and stories. Start at `loading`.

What a file becomes     scenario, ruleset, arguments, story, story_rules; they build on model and markers
Reading one             text, then reader/ (alike for every kind), then files/ (each kind's defaults and checks)
Reading a saved game    soundness
Single values           words, quantities, outlines, pictures
What there is           library (the bundled files), limits, effect_kinds
Changing a ruleset      changes, stepping, titles, adapting, ruleset_writer
Editing a scenario      plans, vetting, shapes, writing; landscapes and quick make one from a seed
"""

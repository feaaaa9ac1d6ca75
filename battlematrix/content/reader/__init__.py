"""Reading any kind of YAML file, as far as one value can be judged without the others.

`file_lookup` finds the file, and `yaml_tree` parses it into values that know their lines. `schema` picks one of the
`value_readers` for each field of a model, and those read the tree into a `RawRecord`. Every problem on the way goes
into a `ProblemList`.
"""

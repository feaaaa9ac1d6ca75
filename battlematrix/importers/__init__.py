"""Other programs' maps and orders of battle in, scenarios and armies out.

`maps` opens any map. `photos`, `vtt` and `osm` each lay one kind out on a table. `geojson` and `osm_file` read
the `geodata` that `osm` lays out with `osm_tags`, `map_extent` and `osm_crossings`.

`armies` makes an army from `sheets`, which `csv_text` and `workbooks` read. `columns` finds the header, and
`unit_rows` reads each row under it with `content.troop_words`.
"""

# Politics By Other Means in full, as Bob Cordery published it: each unit moves and fights in either order.
format: 1
name: pbom-full
base: pbom

sequence: by-unit

troops:
  cavalry:   {variable: 1d6+1}
  artillery: {variable: 1d6-1}
  civilians: {variable: 1d6-1}
  vehicle:   {variable: 2d6}
  aircraft:  {variable: 4d6}

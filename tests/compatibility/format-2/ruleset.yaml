format: 1
name: Règles du club
base: battle-matrix
hits: mark
weapons:
  crossbow:
    range: 9
    traits: [silent]
matrices:
  hit:
    open: {short: 3}
rows:
  - matrix: hit
    name: Old hands
    firer: [elite]
    by: 1
ready_made:
  rain:
    name: Rain
    says: A downpour soaks the powder.
    about: everyone
    effects:
      - {kind: modify, what: hit, by: -1, lasts: 2}
    when: {after: 1}
    said_as: [it pours]

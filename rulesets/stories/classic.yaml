# Chris Engle's Matrix Game of 1999. docs/story-files.md explains every key.
format: 1
name: classic
summary: Everyone makes one argument a turn. A referee rates them and links those that cannot both be true. Best with four to eight.

order: together
referee: fixed
host: referee
most_players: 8

ladder: {very-strong: 2, strong: 3, average: 4, weak: 5, very-weak: 6, stupid: 7}
usual: average
links: true
rivals: restart
conflicts: marked
secrets: true
plans: true
battles: true

moves: inside
movement_barriers: true
defence_barriers: true
anonymity_barriers: true
mental_barriers: true

ends: referee
ending: [loose-ends]

switches:
  solo:
    name: Solo, with one argument a turn for each of two parties
    sets: {solo: true, most_players: 2}

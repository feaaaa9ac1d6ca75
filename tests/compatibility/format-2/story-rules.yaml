format: 1
base: beginner
name: Club stories
most-players: 4

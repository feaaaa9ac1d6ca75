format: 1
name: The lighthouse
rules: story-rules.yaml
opener: The lamp is dark and the supper is still warm.
players: [{name: Keeper}, {name: Pilot, briefing: You saw a boat leave.}]
areas:
  - {name: Tower, at: [30, 40], look: fort, next_to: [jetty]}
  - {name: Jetty, at: [70, 60]}
cast:
  - {name: Old Nan, controller: keeper, area: tower, problems: [Deaf], secret: She hears well.}
questions: ["Who put out the lamp?", "Does the ship come home?"]

# What the exploration roll gives, for `explore` and for guide.html alike.
#
# A roll is [where, die, row, result]. The row is what the table's dice show if they are rolled, so
# a result with another row was foretold by a clue. The party starts beside `wild`.
#
#   wild      a hex with two hidden points or more, and a dungeon of two floors
#   camp      the same hex, while resting
#   edge      next to it, just outside its region
#   far       next to that, two hexes outside
#   lair      the row of wild's table whose creatures come from a lair elsewhere

points are revealed in order and not while resting:
  - [wild, 4, 7, point 1]
  - [camp, 5, 7, nothing]
  - [edge, 2, 7, clue 1 of row 7]
  - [wild, 6, 7, point 2]

points run out:
  - find all
  - [wild, 4, 7, nothing]

clues grow nearer and lead to their encounter:
  - [wild, 2, 7, clue 1 of row 7]
  - [wild, 4, 9, point 1]
  - [camp, 3, 9, clue 2 of row 7]
  - [wild, 2, 9, clue 3 of row 7]
  - [wild, 2, 9, clue 3 of row 7]
  - [camp, 1, 9, encounter row 7]
  - [wild, 1, 9, encounter row 9]
  - [wild, 3, 12, clue 1 of row 12]

a clue is kept one hex outside its region and lost at two:
  - [wild, 2, 7, clue 1 of row 7]
  - [edge, 2, 9, clue 2 of row 7]
  - [far, 2, 9, clue 1 of row 9]

a lost clue does not come back:
  - [wild, 2, 7, clue 1 of row 7]
  - [edge, 3, 7, clue 2 of row 7]
  - [far, 1, 4, encounter row 4]
  - [edge, 1, 5, encounter row 5]

an overland clue waits while the party is underground:
  - [wild, 2, 7, clue 1 of row 7]
  - [floor 1, 4, 3, nothing]
  - [floor 1, 2, 3, clue 1 of row 3]
  - [floor 1, 1, 5, encounter row 3]
  - [wild, 3, 9, clue 2 of row 7]

a clue underground is lost on the stairs and outside:
  - [wild, 4, 7, point 1]
  - [floor 1, 2, 3, clue 1 of row 3]
  - [floor 2, 6, 3, nothing]
  - [floor 1, 2, 4, clue 1 of row 4]
  - [camp, 6, 7, nothing]
  - [floor 1, 3, 5, clue 1 of row 5]

a clue lapses when its lair is rerolled:
  - [wild, 2, lair, clue 1 of row lair]
  - reroll lair
  - [wild, 2, 12, clue 1 of row 12]

a clue underground lapses when the dungeon is rerolled:
  - [wild, 4, 7, point 1]
  - [floor 1, 2, 3, clue 1 of row 3]
  - reroll dungeon
  - [floor 1, 2, 4, clue 1 of row 4]

a rename loses neither a find nor a clue:
  - [wild, 4, 7, point 1]
  - [wild, 2, lair, clue 1 of row lair]
  - rename point
  - rename lair
  - [wild, 2, 12, clue 2 of row lair]
  - [wild, 4, 7, point 2]

a rerolled point is hidden again:
  - [wild, 4, 7, point 1]
  - reroll point
  - [wild, 4, 7, point 1]

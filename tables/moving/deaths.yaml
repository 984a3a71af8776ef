successions:
  - id: chosen-at-the-grave
    tone: plain
    needs: [ruler]
    deed: The householders of <town> meet before <last.first> is cold, and choose <heir>, who has offended the fewest of them.
    sign: <last> is dead, and <heir> rules in <town.name>.
  - id: keys-given-up
    tone: plain
    needs: [deposed]
    deed: <last> gives up the keys of <town> and goes to live with kin. <heir> has them now.
    sign: <last> has fallen, and <heir> rules in <town.name>.
  - id: takes-the-chair
    tone: plain
    needs: [leader]
    deed: <heir> calls <us> together, reads out the plans of <last.first>, and swears to finish them.
    sign: <last> is dead. <us> follow <heir> now.
splits:
  - id: the-unreconciled
    tone: plain
    name: the Unreconciled
    deed: <rebel> will not kneel to <heir>, and walks out of <us> with a third of their people.
    sign: <us> have split. Those who follow <rebel> wear their badge upside down.
    want: To see <heir> brought down, and the work of <last> done as it was meant.
revenges:
  - id: sells-the-house
    tone: plain
    deed: <avenger>, who loved <dead>, has sold everything and hired four hard men to find the killers.
    sign: Someone called <avenger> is asking in <town.name> who was with <dead> at the end.
takeovers:
  - id: bones-swept-out
    tone: plain
    seen: The leavings of the last fight have been dragged into a heap, and there are new tracks over the old.
    text: <them> have moved in, and sleep lightly, having seen what became of the last tenants.
fates:
  - {id: chimneys-standing, tone: plain, needs: [burnt], text: "Hearths stand in rows in the ash, each with its pot. The well has been covered with a door."}
  - {id: doors-tied-shut, tone: plain, needs: [abandoned], text: "Every door is tied shut from outside. Cats have the street, and the gardens have gone to seed."}
  - {id: low-cairn, tone: plain, needs: [grave], never: [water], text: "The ground is trampled and the place is quiet. A low cairn has been raised to one side, with a pair of shoes on it."}

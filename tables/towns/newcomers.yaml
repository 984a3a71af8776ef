# One row of a sandbox settlement's streets by day, which brings the country round it into town.
arrivals:
  - id: carrier-ditch
    tone: plain
    text: A carrier in from <region> has lost a wheel in <street>. For a shoulder under the axle she says where she would not camp, and the party's next encounter there is seen from afar.
  - id: guide-for-hire
    tone: plain
    text: A child who herds goats in <region> offers to guide the party for <price 1> a day, and can show one hidden point there. The mother is coming up the street, calling.
  - id: found-on-road
    tone: plain
    cast: {d: dungeon}
    text: A mule has walked in alone, with rope, six torches and half a map of <d>. It is the watch's at sunset, unless someone swears to know the owner.
  - id: sketch-seller
    tone: plain
    cast: {m: landmark}
    text: A lame woman asks whether anyone is going by <m>. She has left bread there every year for a brother, and offers <coins 5> to have it done.
  - id: pelts
    tone: plain
    text: Trappers from <region> are selling off their snares and blankets, <price 5> the lot. Pressed, they say why. Roll on its table, and give the first clue.
  - id: bounty-cried
    tone: plain
    cast: {l: lair}
    text: Outlying farmers go from door to door with a hat. They have <coins 40> so far, for anyone who will drive <l.who> from <l.place>.
  - id: bridal-cart
    tone: plain
    cast: {t: settlement}
    text: A bride is to be fetched from <t> across <region>, and the groom's friends have all found reasons. He offers <coins 20>, and the feast.
  - id: old-coins
    tone: plain
    cast: {a: age}
    text: A ploughman from <region> is trying to spend a coin of <a>, and nobody will take it. He has nineteen more, worth <coins 3> each to a dealer, and asks <price 20> for all.
  - id: lost-surveyor
    tone: plain
    text: A woman with burrs in her hair asks what place this is. She has been nine days lost in <region>, and for a meal will tell the landmark of any two hexes there.
  - id: stretcher
    tone: plain
    cast: {d: dungeon}
    text: Two diggers carry a third in on a door. They have been to <d>, and will describe its first three rooms to whoever pays for his healing.
  - id: firewood
    tone: plain
    cast: {m: landmark}
    text: Fuel gatherers are arguing over whose turn it is to go out past <m>. They will share their noon meal with any armed party that walks with them, and know one true rumour.
  - id: runaway
    tone: plain
    cast: {t: settlement}
    text: An apprentice run from <t> has crossed <region> barefoot, and begs to carry the party's packs. The master is a day behind, with <coins 10> for whoever points.
  - id: handcarts
    tone: grim
    cast: {l: lair}
    text: A family comes in with its beds on a handcart, and one bed more than it needs. They farmed near <l.place>. They will sell the land for <price 15>.
  - id: laid-out
    tone: grim
    text: A body found in <region> is laid out in <square> to be named. It has a key in its fist. Roll on that region's table for what killed it; the marks are plain.
  - id: came-back-alone
    tone: grim
    cast: {d: dungeon}
    text: A torchbearer sits against a wall, still holding the stub. Five went into <d>. He will go back with anyone, because one was alive when he ran.
  - id: seed-drift
    tone: wondrous
    text: Down is blowing in from <region>, and settles only on those who will go there within the month. It covers the party, and one very frightened tailor.
  - id: mirage
    tone: wondrous
    cast: {m: landmark}
    text: For a quarter of an hour <m> hangs upside down over <square>, as it does once a year. Whatever is hidden in that hex can be seen from above.
  - id: following-stone
    tone: wondrous
    text: A boulder has followed a shepherd in from <region>, and waits outside each shop for him. It wants to be shown the way home, and will block one doorway for whoever does it.
  - id: travel-writer
    tone: wry
    text: An author is describing the terrors of <region> to a crowd, and appeals to the party to confirm them. He has never been, and pays <coins 5> a nod.
  - id: souvenirs
    tone: wry
    cast: {d: dungeon}
    text: A stall sells genuine stones from <d> at <price 1>. One is, and has part of a useful warning on it. The next trap there is spotted.

# Who takes over a building when its keeper dies in play.
new-keepers:
  - {id: apprentice, tone: plain, text: "<them> was the apprentice, and still sets out two stools. Would give a year's takings for the truth about the death."}
  - {id: cousin, tone: plain, text: "<them>, a cousin, has come from away and cannot find anything. Every errand here takes an hour."}
  - {id: creditor, tone: plain, text: "<them> took the place for a debt, and gives no credit. Would sell it for <price 500>."}
  - {id: widowed, tone: plain, text: "<them> was married to the last keeper, and carries on in black. Will serve nobody who is suspected."}
  - {id: servant, tone: plain, text: "<them> swept the floor here for twenty years, and turns out to know the trade thoroughly."}
  - {id: neighbour, tone: plain, text: "<them>, a neighbour, is minding it for a child of six, and keeps a cudgel by the door."}
  - {id: eldest, tone: plain, text: "<them>, the eldest child, had meant to go adventuring, and keeps customers talking about it."}
  - {id: rival, tone: plain, text: "<them> had long wanted the place, and knows how that looks. Offers <coins 30> to have the death explained in public."}

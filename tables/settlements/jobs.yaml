dungeon-jobs:
  - id: pay-room-map
    tone: plain
    text: <town.ruler> of <town> will pay <coins 15> a room for a map of <target>, <target.way>, after three travellers in a month asked the way there and did not come back.
  - id: son-went-years
    tone: grim
    text: <local> of <town> had a son who went into <target>, <target.way>, six years ago. <local.he> offers <coins 150> to have his name called in five rooms, so that he can follow the party out. Something cold does, and is gone at sunrise.
    cast: {local: person}
    promises: {target: "A young man's bones sit against the wall, facing the way out. He was the son of <local>."}
  - id: collector-lodging-offers
    tone: plain
    text: A collector lodging at <town.inn> in <town> offers <coins 300> over its worth for <target.prize>, which lies in <target>, <target.way>. It belonged to the collector's family, who have been three generations tracing it.
  - id: wants-know-how
    tone: plain
    text: <town.ruler> wants to know how many of <target.who> are in <target>, <target.way>. A count earns <coins 80>, and their removal <coins 250>. Until then <town> keeps a double watch.
  - id: dying-wants-go
    tone: wry
    text: <local> of <town> is dying, and wants to go out like an adventurer. <local.he> offers <coins 200> to be carried three rooms into <target>, <target.way>, shown something dreadful, and if possible brought back.
    cast: {local: person}
  - id: rich-eccentric-requires
    tone: wry
    text: The will of a rich eccentric of <town> requires that her ashes be scattered in the deepest room of <target>, <target.way>. Her heir, <local>, inherits nothing until then, and offers <coins 220>. If the ashes are tipped out short of it, they will be back in the urn by morning.
    cast: {local: person he}
  - id: fled-left-friends
    tone: plain
    text: <local> of <town> fled from <target>, <target.way>, and left a friend's body by the entrance, unburied. <local.he> offers <coins 140> to have it covered with stones, and a lamp carried three rooms in, as far as they had meant to go.
    cast: {local: person}
    promises: {target.door: "A body lies by the entrance, unburied, with a cloak over its face. It was a friend of <local>."}
  - id: stranger-died-leaving
    tone: grim
    text: A stranger died at <town.inn> in <town>, leaving <coins 100> for whoever will carry a sealed lead box back into <target>, <target.way>, and leave it four rooms deep. It holds his right hand, which still scratches at the lid.
  - id: dreams-night-walking
    tone: grim
    text: <local> of <town> dreams every night of walking through <target>, <target.way>, and wakes with dirty feet, a room further in each time. <local.he> offers <coins 120> to have <local.his> nightshirt left in the third room, so that the place will take that instead.
    cast: {local: person}
  - id: sentenced-fetch-stone
    tone: plain
    text: <local> of <town> has been sentenced to fetch a stone from the far end of <target>, <target.way>. The family will pay <coins 160> if <local.he> lives.
    cast: {local: person}
  - id: youngsters-begun-talking
    tone: wry
    text: The youngsters of <town> have begun talking of <target>, <target.way>. Their parents, led by <local>, offer <coins 130> to a party that will go first, come back, and describe it to them in sickening detail.
    cast: {local: person}
  - id: mason-contract-wall
    tone: plain
    text: A mason of <town>, <local>, has been ordered to wall up <target>, <target.way>, and must swear that no living person is inside. <local.he> pays <coins 180> to have every room on its uppermost floor looked into.
    cast: {local: person}
  - id: claims-descent-builders
    tone: wry
    text: <local> of <town> claims descent from the builders of <target>, <target.way>, and is laughed at. <local.he> pays <coins 40> each for up to five objects or copied inscriptions from inside, and will find a family likeness in anything.
    cast: {local: person}
  - id: announced-empty-within
    tone: plain
    text: <party> have announced at <town.inn> that they will empty <target>, <target.way>, to the bare walls. <local> of <town>, whom they once cheated, offers <coins 150> to anyone who gets something valuable out first.
    cast: {party: party, local: person}
  - id: cursed-doll-keeps
    tone: grim
    text: A cursed doll keeps returning to the cradles of <town>, and the babies sicken. <local> knows that it will stay in <target>, <target.way>, if shut behind at least three doors, and offers <coins 140>.
    cast: {local: person}
  - id: rashly-promised-niece
    tone: wry
    text: <town.ruler> of <town> has rashly promised a niece a wedding present from <target>, <target.way>. It is <target.prize>. The wedding is in twelve days, and the reward is its full worth and <coins 200> more.
  - id: old-adventurer-turned
    tone: plain
    text: An old adventurer, <local>, turned back at the door of <target>, <target.way>, thirty years ago, and has sat in <town> since. <local.he> offers <coins 90> and a well-kept sword to be told truthfully what was inside.
    cast: {local: person}
  - id: physician-holds-air
    tone: wry
    text: <local>, a physician of <town>, holds that the air of <target>, <target.way>, causes all local disease. <local.he> pays <coins 110> to have a caged finch carried through six rooms, and double if the finch survives.
    cast: {local: person}
  - id: moneylender-accepted-security
    tone: wry
    text: A moneylender of <town>, <local>, has accepted <target>, <target.way>, as security, and now owns it. <local.he> offers <coins 170> to have <target.who> cleared out, and waives all claim to the contents.
    cast: {local: person}
  - id: short-money-outfit
    tone: wry
    text: <town.ruler> is short of money and will outfit a party from the stores of <town>, with <coins 100> of gear, for a fifth of what they bring from <target>, <target.way>. A clerk waits at the entrance to count.
  - id: tenth-year-sends
    tone: grim
    text: Every tenth year <town> sends someone to <target>, <target.way>, and the lot has fallen on <local>. The family offers <coins 160> to learn whether anything in there still asks for it.
    cast: {local: person}
  - id: last-party-enter
    tone: grim
    text: The last party to enter <target>, <target.way>, took the winter's grain money of <town> as their advance. <town.ruler> offers a third of it, <coins 150>, to whoever will search the bodies near the entrance.
    promises: {target.near: "Four bodies in new boots lie in a row. The grain money of <town> is sewn into the last one's belt."}
  - id: once-year-single
    tone: wondrous
    text: Once a year a single note sounds from <target>, <target.way>, and <town> sows by it. This year it has not come. <town.ruler> offers <coins 150> to have the door opened and a horn blown in the third room, to remind it.
  - id: found-baby-door
    tone: wondrous
    text: <local> of <town> was found as a baby at the door of <target>, <target.way>, and has not aged since twenty. <local.he> offers <coins 180> for a rubbing of every inscription inside.
    cast: {local: person}
  - id: lamp-lit-flame
    tone: wondrous
    text: The lamp of <town> was lit from a flame carried out of <target>, <target.way>, and after six centuries it is sinking. Any fire kindled four rooms in will do. <town.ruler> offers <coins 170> if it arrives alight.
  - id: mapmaker-left-instruments
    tone: plain
    text: A mapmaker left her instruments in the second room of <target>, <target.way>, when her guards ran. She waits at <town.inn> in <town>, and offers <coins 120> and a fair copy of all that she had drawn.
    promises: {target.near: "A plane table stands on its tripod, with a brass compass and half a plan pinned to it."}
  - id: bird-beaten-gold
    tone: wondrous
    text: A bird of beaten gold has come down on a roof in <town>, with a bent wing. Each dawn it tries to fly to <target>, <target.way>. <town.ruler> offers <coins 130> to have it carried in. It sings outside the room that it came from.
lair-jobs:
  - id: pays-head-more
    tone: plain
    text: <town.ruler> pays <coins 20> a head for <target>, <target.way>, and <coins 60> more for the last one. The money was collected from door to door in <town>.
  - id: bought-land-cheaply
    tone: wry
    text: <local> of <town> has bought land, very cheaply, and has now met the neighbours, <target>, <target.way>. <local.he> offers <coins 150> to have them gone by any means, or <coins 40> for help in selling the land on.
    cast: {local: person}
  - id: child-missing-found
    tone: grim
    text: A child missing from <town> was found near <target.place>, <target.way>, unhurt, and has not spoken since. The mother, <local>, offers <coins 90> for the doll dropped among <target.who> there. With it back, the child speaks.
    cast: {local: person she}
    promises: {target: "A rag doll with one wooden hand lies at the back of the den."}
  - id: people-killed-year
    tone: grim
    text: Three people from <town> have been killed this year by <target>, <target.way>. The keeper of <town.inn>, whose brother was one, has <coins 140> in a jar for whoever ends it, and will come along to carry the lantern.
  - id: showman-stranded-offers
    tone: wry
    text: <local>, a showman stranded in <town>, offers <coins 180> for a live <target.one>, and lends a cage on wheels. There are some at <target.place>, <target.way>. On the way back its door gives way on a 2 in 6.
    cast: {local: person}
  - id: dropped-wedding-ring
    tone: wry
    text: <local> of <town> dropped a wedding ring while running from <target>, <target.way>, within twenty paces of their den. <local.he> offers <coins 70> to have it back before anyone asks what <local.he> was doing there.
    cast: {local: person}
    promises: {target: "Twenty paces from the den, a turn's search finds the wedding ring of <local>."}
  - id: carriers-pooled-rid
    tone: plain
    text: The carriers of <town> have pooled <coins 160> to be rid of <target>, <target.way>. <local> holds the purse, and has lost two mules and a nephew.
    cast: {local: person}
  - id: wants-driven-off
    tone: grim
    text: <town.ruler> wants <target>, <target.way>, driven off without being killed, towards <other>. <town> will pay <coins 170>, and deny it afterwards.
    cast: {other: settlement}
  - id: married-brides-family
    tone: wry
    text: <local> is to be married in <town>, and the bride's family demands the traditional trophy of <target.a>. He has <coins 100> and no aptitude. The nearest are at <target.place>, <target.way>; he must be seen to strike one blow.
    cast: {local: person he}
  - id: scholar-lodging-pays
    tone: wry
    text: A scholar lodging at <town.inn> in <town> pays <coins 25> a day, for up to five days, to be guarded while sketching <target>, <target.way>. The scholar is short-sighted and keeps moving closer.
  - id: husband-went-look
    tone: grim
    text: <local> of <town> has a husband who went to look at <target>, <target.way>, and never came home. She cannot remarry without proof. She offers <coins 110> for his belt buckle, which lies with his bones just inside the den.
    cast: {local: person she}
    promises: {target: "Among the bones is a man's belt, with the name of <local> pricked inside it."}
  - id: militia-march-days
    tone: grim
    text: The militia of <town> will march on <target>, <target.way>, in five days, and not all will come home. Their sergeant, <local>, offers <coins 130> to have the numbers halved beforehand and nothing said.
    cast: {local: person}
  - id: trapper-lost-partner
    tone: grim
    text: <local>, a trapper of <town>, lost a partner to <target>, <target.way>, and means to go back alone in three days. <local.his> family offers <coins 80> to anyone who goes too, and as much again if <local.he> comes home.
    cast: {local: person}
  - id: same-nightmare-about
    tone: grim
    text: <town.ruler> has had the same nightmare about <target>, <target.way>, for a month, and has begun walking that way while asleep. The household has collected <coins 150> for proof of their end, to be left on the pillow before <town> is ruined.
  - id: founder-buried-stones
    tone: wry
    text: The founder of <town> is buried a stone's throw from <target>, <target.way>. The tomb must be whitewashed yearly, or he walks. <local> supplies the bucket and <coins 75>. It needs two coats, an hour apart, and he is already a week overdue.
    cast: {local: person}
    promises: {target: "A stone's throw off is the tomb of the founder of <town>. Its whitewash is peeling."}
  - id: blamed-doings-sits
    tone: plain
    text: <local> of <town> has been blamed for the doings of <target>, <target.way>, and sits in the lock-up. <local.he> offers <coins 120>, a life's savings, to have one of them laid before the court, dead or alive.
    cast: {local: person}
  - id: healer-needs-grey
    tone: plain
    text: A healer of <town>, <local>, needs a grey mould that grows only where <target.many> live, for a patient with four days left. There is a den at <target.place>, <target.way>. The family will pay <coins 130>.
    cast: {local: person}
  - id: hunters-disagree-how
    tone: wry
    text: Two hunters at <town.inn> in <town> disagree over how many <target.many> live at <target.place>, <target.way>, and have staked <coins 100> on it. They will give half to whoever makes an exact count, and do not mind if it is nought.
  - id: took-destroy-look
    tone: wry
    text: <local> took <coins 200> from <town> to destroy <target>, <target.way>, had one look at them, and came back. <local.he> will hand over the contract and three quarters of the fee, and hold the horses.
    cast: {local: person}
  - id: old-shepherd-wants
    tone: plain
    text: An old shepherd of <town>, <local>, wants to die in the hut of <local.his> birth, which is within sight of <target>, <target.way>. <local.he> offers <coins 100> and a good dog for three quiet nights there.
    cast: {local: person}
  - id: leaving-livestock-keep
    tone: grim
    text: <local> of <town> has been leaving livestock for <target>, <target.way>, to keep them from the house. The last goat is gone. <local.he> offers the house itself, or <coins 120>.
    cast: {local: person}
  - id: burial-ground-lies
    tone: plain
    text: The burial ground of <town> lies too near <target>, <target.way>, and the dead are waiting in a barn. <town.ruler> offers <coins 130> for a guard while six graves are dug.
  - id: white-hind-led
    tone: wondrous
    text: A white hind has led the people of <town> to water in every drought. She now lies lame within scent of <target>, <target.way>. <town.ruler> offers <coins 140> to have her guarded for three nights. She remembers faces.
    promises: {target: "A lame white hind lies in cover, a few hundred paces downwind."}
  - id: star-fell-beside
    tone: wondrous
    text: A star fell beside <target.place>, <target.way>, and lies there cooling, with <target.who> gathered round it. <local>, the smith of <town>, offers <coins 150> and the first knife made from it.
    cast: {local: person}
    promises: {target: "A fallen star as big as a loaf (H) lies beside the den, too hot to hold."}
  - id: tree-flowers-once
    tone: wondrous
    text: A tree that flowers once in a century is in bud beside <target>, <target.way>. <local> of <town> saw it as an infant, and offers <coins 110> to be carried there and kept safe until the petals fall.
    cast: {local: person}
    promises: {target: "An old tree beside the den is in bud, for the first time in a century."}
  - id: only-good-grazing
    tone: plain
    text: The only good grazing left to <town> lies beside <target>, <target.way>. The herders offer <coins 140> to have them killed or moved on, and will show the way as far as the last safe rise.
  - id: carriers-strongbox-lies
    tone: plain
    text: A carrier's strongbox lies where he dropped it, at the mouth of <target.place>, <target.way>, among <target.who>. It holds the wages of half of <town>. <local> offers <coins 120> for it unopened.
    cast: {local: person}
    promises: {target: "A carrier's strongbox (H) lies unopened at the mouth of the den."}
  - id: spring-feeds-rises
    tone: wondrous
    text: "The spring that feeds <town> rises beside <target>, <target.way>, and its spirit has shrunk underground from them. She has sent up <coins 130> in old offerings, a coin at a time, with the same word scratched on each: HELP."
    promises: {target: "The spring that feeds <town> rises beside the den, in a thin and muddy thread."}

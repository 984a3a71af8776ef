dungeon-jobs:
  - id: pay-room-map
    tone: plain
    text: <town.ruler> of <town> will pay <coins 15> a room for a map of <target>, <target.way>, after three travellers running asked the way there and did not come back.
    outcomes:
      - {when: The map is delivered, now: 'A plan of <target> hangs in the hall at <town>, with the party''s names on it. Travellers are shown it, and most turn back.'}
      - {when: A false map is sold, now: '<town> gives travellers a plan of <target> that is wrong in every turning. One has come back, and is asking who drew it.'}
  - id: son-went-years
    tone: grim
    text: <local> of <town> had a son who went into <target>, <target.way>, six years ago. <local.he> offers <coins 150> to have his name called in five rooms, so that he can follow the party out. Something cold does, and is gone at sunrise.
    cast: {local: person}
    promises: {target: "A young man's bones sit against the wall, facing the way out. He was the son of <local>."}
    outcomes:
      - {when: His name is called in five rooms, now: '<local> of <town> had one night with the son, sitting on the step. His room is now the party''s, and nothing dead will enter it.'}
      - {when: His bones are carried home, now: 'The son of <local> is buried at <town>. On still nights something in <target> is heard going from room to room, looking for where it sat.'}
  - id: collector-lodging-offers
    tone: plain
    text: A collector lodging at <town.inn> in <town> offers <coins 300> over its worth for <target.prize>, which lies in <target>, <target.way>. It belonged to the collector's family, who have been three generations tracing it.
    outcomes:
      - {when: The heirloom is sold to the collector, now: 'The collector has gone home from <town> with the heirloom, and left the party three generations of notes on <target> and places like it.'}
      - {when: The party keeps it, now: 'The collector stays on at <town.inn>, and is spending the reward on people who can take things back.'}
  - id: wants-know-how
    tone: plain
    text: <town.ruler> wants to know how many of <target.who> are in <target>, <target.way>. A count earns <coins 80>, and their removal <coins 250>. Until then <town> keeps a double watch.
    outcomes:
      - {when: The count is brought, now: '<town> knows what lives in <target>, and has built a wall to match. <town.ruler> wants a fresh count each season.'}
      - {when: They are all removed, now: 'The double watch at <town> is stood down. Six trained guards have nothing to do, and would like to go with the party.'}
  - id: dying-wants-go
    tone: wry
    text: <local> of <town> is dying, and wants to go out like an adventurer. <local.he> offers <coins 200> to be carried three rooms into <target>, <target.way>, shown something dreadful, and if possible brought back.
    cast: {local: person}
    outcomes:
      - {when: 'The invalid is shown something dreadful, and brought back', now: '<local> of <town> has been so much revived by <target> that the funeral is off. <local.first> wants to go again, further in.'}
      - {when: The invalid dies inside, now: <local> has a tomb at <town> with a monster on it. The other old people have started a waiting list., effects: {kill: <local>}}
  - id: rich-eccentric-requires
    tone: wry
    text: The will of a rich eccentric of <town> requires that her ashes be scattered in the deepest room of <target>, <target.way>. Her heir, <local>, inherits nothing until then, and offers <coins 220>. If the ashes are tipped out short of it, they will be back in the urn by morning.
    cast: {local: person he}
    outcomes:
      - {when: The ashes reach the deepest room, now: '<local> of <town> has inherited, and lends to the party freely. A dusty old lady has been seen in <target>, rearranging things.'}
      - {when: The ashes are tipped out short, now: 'The urn is full again, and has taken to turning up in the party''s baggage. <local> waits at <town>, living on credit.'}
  - id: fled-left-friends
    tone: plain
    text: <local> of <town> fled from <target>, <target.way>, and left a friend's body by the entrance, unburied. <local.he> offers <coins 140> to have it covered with stones, and a lamp carried three rooms in, as far as they had meant to go.
    cast: {local: person}
    promises: {target.door: "A body lies by the entrance, unburied, with a cloak over its face. It was a friend of <local>."}
    outcomes:
      - {when: The body is covered and the lamp carried in, now: 'There is a cairn at the door of <target>. <local> of <town> keeps a lamp and oil hidden in it, for anyone coming out in the dark.'}
      - {when: <local> is brought along to do it, now: '<local> of <town> has been three rooms into <target> and come out walking, and will now carry a light for the party anywhere.'}
  - id: stranger-died-leaving
    tone: grim
    text: A stranger died at <town.inn> in <town>, leaving <coins 100> for whoever will carry a sealed lead box back into <target>, <target.way>, and leave it four rooms deep. It holds his right hand, which still scratches at the lid.
    outcomes:
      - {when: The box is left four rooms deep, now: 'The scratching has stopped in the stranger''s grave at <town>. In <target> a lead box lies open from the inside, and doors are found unlatched.'}
      - {when: The party keeps or opens the box, now: 'The hand has got out. The stranger''s grave at <town> has been opened from above, by very small scoops, and is empty.'}
  - id: dreams-night-walking
    tone: grim
    text: <local> of <town> dreams every night of walking through <target>, <target.way>, and wakes with dirty feet, a room further in each time, and will reach the last <due>. <local.he> offers <coins 120> to have <local.his> nightshirt left in the third room, so that the place will take that instead.
    cast: {local: person}
    outcomes:
      - {when: The nightshirt is left in the third room, now: '<local> of <town> sleeps with clean feet, and can draw what was dreamed. A nightshirt walks about <target>, a room further in each night.'}
    deadline: {days: 9, now: 'The bed of <local> at <town> was found empty, with the door barred. Someone barefoot now walks in <target>, asleep, and the things there make way.', news: A sleeper has vanished from a locked room at <town>.}
  - id: sentenced-fetch-stone
    tone: plain
    text: <local> of <town> has been sentenced to set out <due> and fetch a stone from the far end of <target>, <target.way>. The family will pay <coins 160> if <local.he> lives.
    cast: {local: person}
    outcomes:
      - {when: The prisoner comes back with the stone, now: '<local> is free, and the stone is set in the court steps at <town>. The family will stand surety for the party in any trouble.'}
      - {when: Another stone is passed off, now: '<local> is free. The stone at <town> came from a ditch, and the mason who set it has noticed.'}
    deadline: {days: 7, now: '<local> of <town> went into <target> alone, and has not come out. The family would like the body, and the judge has passed the same sentence again.', effects: {kill: <local>}}
  - id: youngsters-begun-talking
    tone: wry
    text: The youngsters of <town> have begun talking of <target>, <target.way>. Their parents, led by <local>, offer <coins 130> to a party that will go first, come back, and describe it to them in sickening detail.
    cast: {local: person}
    outcomes:
      - {when: The youngsters are thoroughly sickened, now: 'No youngster of <town> will go near <target>, or eat sausage. <local> has booked the party to speak yearly.'}
      - {when: The account is too exciting, now: 'The youngsters of <town> have formed a company, named after the party. <local> holds them personally responsible for its safety.'}
  - id: mason-contract-wall
    tone: plain
    text: A mason of <town>, <local>, has been ordered to wall up <target>, <target.way>, and must swear that no living person is inside. <local.he> pays <coins 180> to have every room on its uppermost floor looked into.
    cast: {local: person}
    outcomes:
      - {when: Every room is looked into, now: '<local> of <town> has sworn with a clear conscience, and is walling up <target> slowly. One stone is left loose, and the party knows which.'}
      - {when: 'The mason is given the party''s word, unchecked', now: '<local> of <town> swore the oath and began the wall at <target>, then heard knocking. The work has stopped, and the party''s word is worth nothing there.'}
  - id: claims-descent-builders
    tone: wry
    text: <local> of <town> claims descent from the builders of <target>, <target.way>, and is laughed at. <local.he> pays <coins 40> each for up to five objects or copied inscriptions from inside, and will find a family likeness in anything.
    cast: {local: person}
    outcomes:
      - {when: Five relics are delivered, now: '<local> of <town> dresses as a builder of <target>, and receives visitors. In among the nonsense, <local.he> can now really read their script.'}
      - {when: The relics show a less noble ancestor, now: '<local> of <town> proves to descend from the person who did the drains at <target>, and has a family rhyme that says where they come out.'}
  - id: announced-empty-within
    tone: plain
    text: <party> have announced at <town.inn> that they will empty <target>, <target.way>, to the bare walls. <local> of <town>, whom they once cheated, offers <coins 150> to anyone who gets something valuable out first.
    cast: {party: party, local: person}
    outcomes:
      - {when: The party gets something out first, now: '<local> tells the story nightly at <town.inn>. <party> have been laughed out of <town>, and mean to be first next time by any means.'}
      - {when: The party warns its rivals instead, now: '<party> count the party as friends, and will share what they know of <target>. <local> of <town> has now been cheated twice.'}
  - id: cursed-doll-keeps
    tone: grim
    text: A cursed doll keeps returning to the cradles of <town>, and the babies sicken. <local> knows that it will stay in <target>, <target.way>, if shut behind at least three doors, and offers <coins 140>.
    cast: {local: person}
    outcomes:
      - {when: The doll is shut behind three doors, now: The babies of <town> are thriving. <local> asks everyone who comes from <target> whether they left any doors open.}
      - {when: The doll is burnt, now: 'The cradles of <town> are found full of warm ash each morning, and the babies cough. <local> has swept it all into a jar, which must still go to <target>.'}
  - id: rashly-promised-niece
    tone: wry
    text: <town.ruler> of <town> has rashly promised a niece a wedding present from <target>, <target.way>. It is <target.prize>. The wedding is <due>, and the reward is its full worth and <coins 200> more.
    outcomes:
      - {when: The present arrives in time, now: 'The niece is married, and uses the treasure of <target> as a doorstop. <town.ruler> seats the party at the top table on all occasions.'}
      - {when: Something else is passed off, now: The niece at <town> is delighted with her present. Her husband is having it valued.}
    deadline: {days: 12, now: 'The niece was married with a toast rack, and has not spoken to <town.ruler> since. A christening is expected, and the same promise has been made.', news: 'There has been a wedding at <town>, and a scene over the presents.'}
  - id: old-adventurer-turned
    tone: plain
    text: An old adventurer, <local>, turned back at the door of <target>, <target.way>, thirty years ago, and has sat in <town> since. <local.he> offers <coins 90> and a well-kept sword to be told truthfully what was inside.
    cast: {local: person}
    outcomes:
      - {when: The truth is told, now: '<local> of <town> has stopped sitting by the window, and teaches swordplay in the yard. The party''s hirelings are taught free.'}
      - {when: The old adventurer is taken inside, now: '<local> has been over the threshold of <target> at last, and stands straighter. <local.first> will hold a door or a camp for the party whenever asked.'}
  - id: physician-holds-air
    tone: wry
    text: <local>, a physician of <town>, holds that the air of <target>, <target.way>, causes all local disease. <local.he> pays <coins 110> to have a caged finch carried through six rooms, and double if the finch survives.
    cast: {local: person}
    outcomes:
      - {when: The finch survives, now: '<local> of <town> now holds that the air of <target> cures all disease, and buys it from the party at <coins 2> a bottle.'}
      - {when: The finch dies, now: '<local> of <town> has published, and wears a beaked mask. The party must be fumigated after each visit to <target>, but are doctored free, as specimens.'}
  - id: moneylender-accepted-security
    tone: wry
    text: A moneylender of <town>, <local>, has accepted <target>, <target.way>, as security, and now owns it. <local.he> offers <coins 170> to have <target.who> cleared out, and waives all claim to the contents.
    cast: {local: person}
    outcomes:
      - {when: The tenants are cleared out, now: '<local> of <town> is advertising <target> as dry storage. The party has first refusal, and a key to a door that it has not got.'}
      - {when: The tenants agree to a rent, now: '<local> of <town> receives a sack from <target> each quarter, and has learnt not to open it indoors. The party gets a tenth, for collecting.'}
  - id: short-money-outfit
    tone: wry
    text: <town.ruler> is short of money and will outfit a party from the stores of <town>, with <coins 100> of gear, for a fifth of what they bring from <target>, <target.way>. A clerk waits at the entrance to count.
    outcomes:
      - {when: The fifth is honestly paid, now: 'The roof of the hall at <town> has been mended out of <target>. The stores are open to the party, and the clerk has begun carrying a sword.'}
      - {when: The clerk is cheated, now: '<town.ruler> has had a fifth of two candlesticks. The clerk now follows the party everywhere, noting what they spend.'}
  - id: tenth-year-sends
    tone: grim
    text: Every tenth year <town> sends someone to <target>, <target.way>, and the lot has fallen on <local>, who goes <due>. The family offers <coins 160> to learn whether anything in there still asks for it.
    cast: {local: person}
    outcomes:
      - {when: The custom is ended, now: <town> sends nobody to <target>. <local> is alive and would do anything for the party. The kin of those who went before cannot bear the sight of either.}
      - {when: One of the party goes instead, now: '<town> counts the debt paid, and has cut that name on the stone with the others. Its people treat the bearer as dead, and leave out food.'}
    deadline: {days: 10, now: '<local> has been walked to <target> in white, and shut in. The family goes to the door daily. For the first four days there was an answer.', news: "<town> has given one of its people to be shut in the dark, as it does every tenth year.", effects: {kill: <local>}}
  - id: last-party-enter
    tone: grim
    text: The last party to enter <target>, <target.way>, took the winter's grain money of <town> as their advance. <town.ruler> offers a third of it, <coins 150>, to whoever will search the bodies near the entrance.
    promises: {target.near: "Four bodies in new boots lie in a row. The grain money of <town> is sewn into the last one's belt."}
    outcomes:
      - {when: The grain money is returned, now: '<town> will eat this winter. It pays nobody in advance, except the party, and four pairs of new boots are for sale.'}
      - {when: The party keeps the money, now: '<town> is grinding acorns. Someone has been to <target>, and seen that a dead man''s belt was cut with a knife.', effects: {dear: <town>}}
  - id: once-year-single
    tone: wondrous
    text: Once a year a single note sounds from <target>, <target.way>, and <town> sows by it. This year it has not come. <town.ruler> offers <coins 150> to have the door opened and a horn blown in the third room, to remind it.
    outcomes:
      - {when: The horn is blown in the third room, now: 'The note came from <target>, and the seed sprang up in a night. The horn hangs at <town>, and sounds by itself before any hard frost.'}
      - {when: The people are persuaded to sow without it, now: '<town> has a thin crop, and keeps its own calendar. Something in <target> is still drawing breath, and the draught can be felt at the door.'}
  - id: found-baby-door
    tone: wondrous
    text: <local> of <town> was found as a baby at the door of <target>, <target.way>, and has not aged since twenty. <local.he> offers <coins 180> for a rubbing of every inscription inside.
    cast: {local: person}
    outcomes:
      - {when: The rubbings are delivered, now: '<local> of <town> has found <local.his> own name in them, and a grey hair. <local.first> can now read anything from <target> at sight.'}
      - {when: <local> is taken back there, now: '<local> has gone to live just inside <target>, where the dust parts for <local.him>. The party is met at the door, and told what has changed.'}
  - id: lamp-lit-flame
    tone: wondrous
    text: The lamp of <town> was lit from a flame carried out of <target>, <target.way>, and after six centuries it is sinking. Any fire kindled four rooms in will do. <town.ruler> offers <coins 170> if it arrives alight.
    outcomes:
      - {when: The new fire arrives alight, now: 'The lamp of <town> burns tall and white. A lantern lit from it, as the party''s may be, cannot be blown out.'}
      - {when: Common fire is passed off, now: 'The lamp of <town> burns yellow, and needs oil. The nights there are darker than they were, and things have begun to come up to the walls.'}
  - id: mapmaker-left-instruments
    tone: plain
    text: A mapmaker left her instruments in the second room of <target>, <target.way>, when her guards ran. She waits at <town.inn> in <town>, and offers <coins 120> and a fair copy of all that she had drawn.
    promises: {target.near: "A plane table stands on its tripod, with a brass compass and half a plan pinned to it."}
    outcomes:
      - {when: The instruments are returned, now: 'The mapmaker has set up in <town>. She copies any map for the party free, and will say where it is lying.'}
      - {when: The party escorts her back to finish, now: 'Her plan of <target> is sold at <town.inn>, and brings in other delvers. The party''s copy shows one door that the rest leave out.'}
  - id: bird-beaten-gold
    tone: wondrous
    text: A bird of beaten gold has come down on a roof in <town>, with a bent wing. Each dawn it tries to fly to <target>, <target.way>. <town.ruler> offers <coins 130> to have it carried in. It sings outside the room that it came from.
    outcomes:
      - {when: The bird is carried home, now: 'The gold bird sits mended on its perch in <target>. It sings when anything is lying in wait there, but only for the party.'}
      - {when: The bird is sold or melted, now: 'The roof at <town> is bare. Each dawn a second gold bird comes from <target>, and searches, and has begun to follow the party.'}
lair-jobs:
  - id: pays-head-more
    tone: plain
    text: <town.ruler> pays <coins 20> a head for <target>, <target.way>, and <coins 60> more for the last one. The money was collected from door to door in <town>.
    outcomes:
      - {when: The last head is paid for, now: 'The heads from <target.place> are on poles at <town>. Every household gave a coin, and each feels that it owns a share in the party.', effects: {clear: <target>}}
      - {when: A few heads are brought in, now: 'The bounty box at <town> is empty, and <target> are fewer and warier. They no longer come by day.'}
  - id: bought-land-cheaply
    tone: wry
    text: <local> of <town> has bought land, very cheaply, and has now met the neighbours, <target>, <target.way>. <local.he> offers <coins 150> to have them gone by any means, or <coins 40> for help in selling the land on.
    cast: {local: person}
    outcomes:
      - {when: The neighbours are got rid of, now: '<local> of <town> is farming at <target.place>, and keeps ploughing up belongings. The party has the run of the barn.', effects: {clear: <target>}}
      - {when: The land is sold on, now: '<local> of <town> has sold to a retired judge, on the party''s description. The judge has now met <target>, and is drawing up papers.'}
  - id: child-missing-found
    tone: grim
    text: A child missing from <town> was found near <target.place>, <target.way>, unhurt, and has not spoken since. The mother, <local>, offers <coins 90> for the doll dropped among <target.who> there. With it back, the child speaks.
    cast: {local: person she}
    promises: {target: "A rag doll with one wooden hand lies at the back of the den."}
    outcomes:
      - {when: The doll is brought back, now: 'The child of <local> speaks again, at <town>. Mostly it is of how <target> live, and of someone else who was there.'}
      - {when: A copy is passed off, now: 'The child of <local> has buried the new doll, and is still silent. Twice <local.he> has caught the child setting out from <town> for <target.place>.'}
  - id: people-killed-year
    tone: grim
    text: Three people from <town> have been killed this year by <target>, <target.way>. The keeper of <town.inn>, whose brother was one, has <coins 140> in a jar for whoever ends it, and will come along to carry the lantern.
    outcomes:
      - {when: The killers are destroyed, now: 'The jar at <town.inn> is empty, and the keeper has begun to sleep. The party never pays there. The lantern hangs over the bar.', effects: {clear: <target>}}
      - {when: The party turns back, now: 'The jar is still on the bar of <town.inn>, and there is a fourth name on it. The keeper has bought a spear, and asks nobody now.'}
  - id: showman-stranded-offers
    tone: wry
    text: <local>, a showman stranded in <town>, offers <coins 180> for a live <target.one>, and lends a cage on wheels. There are some at <target.place>, <target.way>. On the way back its door gives way on a 2 in 6.
    cast: {local: person}
    outcomes:
      - {when: A live one is delivered, now: '<local> is showing <target.a> at <town>, in a ruff. The party gets in free. The cage door is tied up with string.'}
      - {when: It gets loose on the way, now: '<target.a> with a grudge is at large near <town>, towing part of a cage. <local> is selling seats on the wall.'}
  - id: dropped-wedding-ring
    tone: wry
    text: <local> of <town> dropped a wedding ring while running from <target>, <target.way>, within twenty paces of their den. <local.he> offers <coins 70> to have it back before anyone asks what <local.he> was doing there.
    cast: {local: person}
    promises: {target: "Twenty paces from the den, a turn's search finds the wedding ring of <local>."}
    outcomes:
      - {when: The ring is returned quietly, now: '<local> of <town> wears the ring, and will swear that the party was anywhere that they like, at any time.'}
      - {when: The ring is given to the spouse, now: '<local> of <town> is living in the woodshed. So is the other person who was at <target.place> that day, and neither is fond of the party.'}
  - id: carriers-pooled-rid
    tone: plain
    text: The carriers of <town> have pooled <coins 160> to be rid of <target>, <target.way>. <local> holds the purse, and has lost two mules and a nephew.
    cast: {local: person}
    outcomes:
      - {when: The den is emptied, now: 'Carts run from <town> by night again. <local> has buried what was found of the nephew, and any carrier will take the party''s loads free.', effects: {clear: <target>}}
      - {when: A safe way round is found, now: 'The carriers of <town> go the long way, and have paid half. <local> keeps the other half for whoever will finish <target>.'}
  - id: wants-driven-off
    tone: grim
    text: <town.ruler> wants <target>, <target.way>, driven off without being killed, towards <other>. <town> will pay <coins 170>, and deny it afterwards.
    cast: {other: settlement}
    outcomes:
      - {when: They are driven off, now: '<town> is quiet, and <target.who> have a new den. <town.ruler> does not know the party in public, and is afraid of what they could tell <other>.', effects: {move: <target>}}
      - {when: <other> is warned, now: '<other> has set a watch, and shut its gate to people from <town>. The party is welcome in the one, and is followed in the other.'}
  - id: married-brides-family
    tone: wry
    text: <local> is to be married in <town>, and the bride's family demands the traditional trophy of <target.a>. He has <coins 100> and no aptitude. The nearest are at <target.place>, <target.way>; he must be seen to strike one blow.
    cast: {local: person he}
    outcomes:
      - {when: The groom strikes his blow, now: '<local> of <town> is married, and the blow grows with each telling. He is now sent for whenever there is danger, and sends for the party.'}
      - {when: 'A trophy is supplied, and a story', now: '<local> of <town> is married. His mother-in-law has noticed that the trophy was killed from behind, by someone taller, and is biding her time.'}
  - id: scholar-lodging-pays
    tone: wry
    text: A scholar lodging at <town.inn> in <town> pays <coins 25> a day, for up to five days, to be guarded while sketching <target>, <target.way>. The scholar is short-sighted and keeps moving closer.
    outcomes:
      - {when: The sketches are finished, now: 'The scholar''s book on <target.many> can be read at <town.inn>. It is sound on their habits, and the party appears in one plate, for scale.'}
      - {when: The scholar gets too close, now: A pair of spectacles and a sketchbook lie unclaimed at <town.inn>. The last drawing is an excellent study of the inside of a mouth.}
  - id: husband-went-look
    tone: grim
    text: <local> of <town> has a husband who went to look at <target>, <target.way>, and never came home. She cannot remarry without proof. She offers <coins 110> for his belt buckle, which lies with his bones just inside the den.
    cast: {local: person she}
    promises: {target: "Among the bones is a man's belt, with the name of <local> pricked inside it."}
    outcomes:
      - {when: The buckle is brought back, now: '<local> of <town> has married again, and keeps the buckle in the flour bin. There is always bread there for the party.'}
      - {when: 'The bones are brought home, and the den emptied', now: The husband of <local> is buried at <town>. She has not remarried after all. Four other women have asked what else was found at <target.place>., effects: {clear: <target>}}
  - id: militia-march-days
    tone: grim
    text: The militia of <town> will march on <target>, <target.way>, <due>, and not all will come home. Their sergeant, <local>, offers <coins 130> to have the numbers halved beforehand and nothing said.
    cast: {local: person}
    outcomes:
      - {when: The numbers are thinned beforehand, now: 'The militia of <town> emptied <target.place> without a loss, and think themselves soldiers. <local> knows better, and dreads what they will try next.', effects: {clear: <target>}}
      - {when: The march is called off, now: 'The militia of <town> is alive, and is called coward in the street. <local> has lost the sergeant''s sash, and is for hire.'}
    deadline: {days: 5, now: 'The militia of <town> marched on <target>, and half came home. <local> stayed to cover them. The gate is kept by boys.', news: The militia of <town> has been cut to pieces., effects: {kill: <local>}}
  - id: trapper-lost-partner
    tone: grim
    text: <local>, a trapper of <town>, lost a partner to <target>, <target.way>, and means to go back alone <due>. <local.his> family offers <coins 80> to anyone who goes too, and as much again if <local.he> comes home.
    cast: {local: person}
    outcomes:
      - {when: The trapper is avenged and comes home, now: '<local> of <town> has buried the partner, and works the line alone. <local.first> will guide the party anywhere, and never speaks on the way.', effects: {clear: <target>}}
      - {when: The trapper is kept from going, now: '<local> sits in <town>, drinking, with the traps rusting. The family is grateful. <local.first> knows every approach to <target.place>, and tells it to the wall.'}
    deadline: {days: 3, now: '<local> of <town> went back to <target.place> alone. The dog came home. The ground round the den is thick with set traps, and nobody knows where.', news: A second trapper from <town> has not come back., effects: {kill: <local>}}
  - id: same-nightmare-about
    tone: grim
    text: <town.ruler> has had the same nightmare about <target>, <target.way>, for a month, and has begun walking that way while asleep. The household has collected <coins 150> for proof of their end, to be left on the pillow before <town> is ruined.
    outcomes:
      - {when: True proof is left on the pillow, now: '<town.ruler> sleeps, and <town> is governed again. The proof stays under the pillow, and the party is admitted at any hour.', effects: {clear: <target>}}
      - {when: False proof is left, now: '<town.ruler> smiles by day, and is strapped down by night. The household of <town> knows what the party did, and dares not say.'}
  - id: founder-buried-stones
    tone: wry
    text: The founder of <town> is buried a stone's throw from <target>, <target.way>. The tomb must be whitewashed yearly, or he walks. <local> supplies the bucket and <coins 75>. It needs two coats, an hour apart, and he will be up <due>.
    cast: {local: person}
    promises: {target: "A stone's throw off is the tomb of the founder of <town>. Its whitewash is peeling."}
    outcomes:
      - {when: The tomb gets both coats, now: 'The founder of <town> is down for another year. The party has been given the bucket, which turns out to be an office, and hereditary.'}
      - {when: The founder is moved into town, now: 'The founder lies in the square at <town>, where he can be whitewashed in safety. He can also hear the council, and bangs on the lid.'}
    deadline: {days: 7, now: 'The founder is walking about <town>, objecting to everything built since. He will go back when somebody has done his tomb, beside <target>.', news: The founder of <town> is up again.}
  - id: blamed-doings-sits
    tone: plain
    text: <local> of <town> has been blamed for the doings of <target>, <target.way>, and sits in the lock-up. <local.he> offers <coins 120>, a life's savings, to have one of them laid before the court, dead or alive.
    cast: {local: person}
    outcomes:
      - {when: One is laid before the court, now: '<local> of <town> is free, and penniless, and will work for the party for bread. The court has turned its mind to <target>.'}
      - {when: The prisoner is broken out, now: '<local> is an outlaw, and hides near <town>. Everything that <target> do is still laid to <local.him>, and now to the party as well.'}
  - id: healer-needs-grey
    tone: plain
    text: A healer of <town>, <local>, needs a grey mould that grows only where <target.many> live, for a patient with <due.left> to live. There is a den at <target.place>, <target.way>. The family will pay <coins 130>.
    cast: {local: person}
    outcomes:
      - {when: The mould is brought in time, now: 'The patient is up, and <local> of <town> has a little mould over. A dose cures any fever, and the party may have the next.'}
    deadline: {days: 4, now: 'The patient has died. <local> of <town> has two more with the same signs, and means to go to <target.place> in person, with a kitchen knife.'}
  - id: hunters-disagree-how
    tone: wry
    text: Two hunters at <town.inn> in <town> disagree over how many <target.many> live at <target.place>, <target.way>, and have staked <coins 100> on it. They will give half to whoever makes an exact count, and do not mind if it is nought.
    outcomes:
      - {when: An exact count is made, now: 'Both hunters were wrong, and are not speaking. The number of <target.many> is chalked up at <town.inn>, and the party is asked to settle every bet in <town>.'}
      - {when: The count is nought, now: 'The hunters at <town.inn> have paid up, and now disagree over how many there used to be. Either will guide the party, to have someone to tell.', effects: {clear: <target>}}
  - id: took-destroy-look
    tone: wry
    text: <local> took <coins 200> from <town> to destroy <target>, <target.way>, had one look at them, and came back. <local.he> will hand over the contract and three quarters of the fee, and hold the horses.
    cast: {local: person}
    outcomes:
      - {when: The contract is carried out, now: '<local> is the hero of <town>, having been seen with the horses. More contracts keep coming, and <local.he> passes them to the party, less a quarter.', effects: {clear: <target>}}
      - {when: The town is told, now: '<local> is repaying <town> at a penny a week. The post of champion is vacant, and <target> are in excellent health.'}
  - id: old-shepherd-wants
    tone: plain
    text: An old shepherd of <town>, <local>, wants to die in the hut of <local.his> birth, which is within sight of <target>, <target.way>. <local.he> offers <coins 100> and a good dog for three quiet nights there.
    cast: {local: person}
    outcomes:
      - {when: The shepherd has three quiet nights, now: '<local> of <town> is buried by the hut. The dog is the party''s, and growls a full minute before any <target.one> shows itself.', effects: {kill: <local>}}
  - id: leaving-livestock-keep
    tone: grim
    text: <local> of <town> has been leaving livestock for <target>, <target.way>, to keep them from the house. The last goat is gone, and they will come <due>. <local.he> offers the house itself, or <coins 120>.
    cast: {local: person}
    outcomes:
      - {when: The den is emptied, now: '<local> of <town> has kept the bargain, and sleeps in the empty goat shed. The house has claw marks on every shutter, and is the party''s when they want it.', effects: {clear: <target>}}
      - {when: The household is moved away, now: '<local> lodges in <town>, alive and ruined. <target> have been through the house, and have started on the next one along.'}
    deadline: {days: 4, now: 'The house of <local> stands open, and the table is still laid. <target> now expect to be fed, and the neighbours in <town> are counting their goats.', news: A household outside <town> has been taken in the night., effects: {kill: <local>}}
  - id: burial-ground-lies
    tone: plain
    text: The burial ground of <town> lies too near <target>, <target.way>, and the dead are waiting in a barn. <town.ruler> offers <coins 130> for a guard while six graves are dug.
    outcomes:
      - {when: The six are buried, now: 'The barn at <town> has been limed and aired. The dead lie under heavy stones, and the party is sent for at every funeral.'}
      - {when: The den is emptied, now: 'The people of <town> visit their graves again, and have cut back two years'' brambles. A plot is kept there for each of the party.', effects: {clear: <target>}}
  - id: white-hind-led
    tone: wondrous
    text: A white hind has led the people of <town> to water in every drought. She now lies lame near <target>, <target.way>, who will scent her <due>. <town.ruler> offers <coins 140> to have her guarded for three nights. She remembers faces.
    promises: {target: "A lame white hind lies in cover, a few hundred paces downwind."}
    outcomes:
      - {when: The hind is guarded until she can run, now: 'The white hind has gone back to the high ground above <town>. Whenever the party is out of water, her tracks cross their path.'}
      - {when: She is carried into the settlement, now: 'The hind lives in a walled garden at <town>, and has turned brown. A small spring has broken out at the corner where she stands looking out.'}
    deadline: {days: 5, now: 'There is white hair on the thorns round <target.place>. The wells of <town> have dropped a yard, and a white fawn has been heard crying.', news: The white hind of <town> is dead.}
  - id: star-fell-beside
    tone: wondrous
    text: A star fell beside <target.place>, <target.way>, and lies there cooling, with <target.who> gathered round it. <local>, the smith of <town>, offers <coins 150> and the first knife made from it.
    cast: {local: person}
    promises: {target: "A fallen star as big as a loaf (H) lies beside the den, too hot to hold."}
    outcomes:
      - {when: The star is brought to the smith, now: '<local> of <town> is making the star last, a knife a year. The forge needs no lamp, and <target.who> come at night to look at its windows.'}
      - {when: 'The star is left, or sent back up', now: 'The anvil at <town> is idle, and <local> is sore about it. <target> have been gentle since the star, and lie out on clear nights, looking up.'}
  - id: tree-flowers-once
    tone: wondrous
    text: A tree that flowers once in a century is in bud beside <target>, <target.way>, and will be over <due>. <local> of <town> saw it as an infant, and offers <coins 110> to be carried there and kept safe until the petals fall.
    cast: {local: person}
    promises: {target: "An old tree beside the den is in bud, for the first time in a century."}
    outcomes:
      - {when: The old one sees it flower, now: '<local> died under the tree as the last petal fell. A seed from that hand is growing at <town>, and nobody can strike a blow in its shade.', effects: {kill: <local>}}
      - {when: A flowering branch is brought back, now: 'The branch stands by the bed of <local> at <town>, and has not dropped a petal. While it lasts, so will <local.he>.'}
    deadline: {days: 9, now: 'The tree beside <target.place> has flowered, and nobody saw. <local> of <town> is saving the one petal that blew in, and means to wait for next time.'}
  - id: only-good-grazing
    tone: plain
    text: The only good grazing left to <town> lies beside <target>, <target.way>. The herders offer <coins 140> to have them killed or moved on, and will show the way as far as the last safe rise.
    outcomes:
      - {when: They are killed, now: 'The herds of <town> are fat on the grass at <target.place>. The herders'' fire is open to the party, and they see everything that crosses that country.', effects: {clear: <target>}}
      - {when: They are moved on, now: 'The herds of <town> have their grass, and <target.who> have a new den. The people who live near it have asked who sent them.', effects: {move: <target>}}
  - id: carriers-strongbox-lies
    tone: plain
    text: A carrier's strongbox lies where he dropped it, at the mouth of <target.place>, <target.way>, among <target.who>. It holds the wages of half of <town>. <local> offers <coins 120> for it unopened.
    cast: {local: person}
    promises: {target: "A carrier's strongbox (H) lies unopened at the mouth of the den."}
    outcomes:
      - {when: The box is returned unopened, now: 'The wages are paid at <town>, and the shops have been paid in turn. <local> will trust the party with any load, and say so to anyone.'}
      - {when: The party opens it, now: 'Half of <town> is in debt to the other half. <local> had marked the coins, and looks at every one that the party spends.'}
  - id: spring-feeds-rises
    tone: wondrous
    text: "The spring that feeds <town> rises beside <target>, <target.way>, and its spirit has shrunk underground from them. She has sent up <coins 130> in old offerings, a coin at a time, with the same word scratched on each: HELP."
    promises: {target: "The spring that feeds <town> rises beside the den, in a thin and muddy thread."}
    outcomes:
      - {when: They are killed or driven from the spring, now: 'The spring of <town> runs loud and cold. Any cup that the party dips in it comes up with an old coin, and a word of warning scratched on it.', effects: {clear: <target>}}
      - {when: The spirit is carried to a new place, now: 'The spirit lives in the trough at <town>, which never empties, and misses the hill. The old spring is dry, and <target> must come further for water.'}

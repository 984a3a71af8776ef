# What joins the floors of a deep dungeon: one reason to go down, dealings between neighbours, and
# signs of those who matter, found far from where they live.
descents:
  - name: The company that went first
    tone: plain
    names: [the Long Stair, Harrow Deep, the Six Days' Delving]
    text: Each people that came to this hill built on top of the last, and walled up what it found.
    reason: Last spring a company of six went in with the only good map, swearing to reach <prize>. Their families offer <coins 100> for sure news of each.
    truth: The captain reached <end>, in <bottom>, by spending the other five one at a time.
    steps:
      - A blue arrow is chalked here, with six initials round it. A cache under it holds six torches, for the way back.
      - The company's porter lies under a neat cairn. His boots have been taken, and a page of the map left in his hand. It shows the secret doors of this part.
      - A blue arrow, and four initials. The fifth has been begun by someone else, and rubbed out.
      - The company's healer sits here with her leg splinted and her water skin cut. Her diary ends, THE CAPTAIN SAYS IT IS ONLY FOR AN HOUR.
      - The twins lie back to back. A door was spiked shut behind them, with the company's own spikes.
      - A blue arrow, and two initials. The mapmaker lies beyond it, stabbed from behind. The last page is in her boot, and gives the catch in <end>.
    marks:
      - A blue arrow is chalked here, pointing on. The hand was steady.
      - A cold camp, with the rations divided into fewer heaps than there are bedrolls.
      - A blue arrow has been chalked over an older one that pointed home.
      - A company badge has been trodden into the floor.
    end: The captain sits just out of reach of the prize, starved to the bone, and alive. He has not dared to touch it, or to go home without it. He offers half to whoever will swear that the others died bravely.
    says: Six went into <dungeon>, <here.way>, the best we had. They'll be on their way up by now.
    fact: False. Five are dead, a long way apart, and their captain knows why.
  - name: The stolen river
    tone: plain
    names: [the Swallow, Drywell Deep, the Thirsty Hill]
    text: Halls of many ages lie one below another here, along the course of a buried river.
    reason: The wells for a day's walk around are failing. The river has been turned, somewhere far down, and the villages will give <coins 600> and a field to whoever turns it back.
    truth: A sluice in <end>, in <bottom>, was shut to keep <prize> dry. Opening it will drown that part within a day, and drive all who live there upwards.
    steps:
      - A stone conduit runs along the wall, dry, with dead weed in it. Its mason's mark is a wave and an arrow, and the arrow points downstream.
      - A village bucket lies under a shaft too narrow to climb. Voices come down it at dawn, praying. They can hear a shout, and will lower food.
      - Blind fish lie in rows in the conduit, dried hard. Someone has been harvesting them.
      - A well-digger's body has a plan of the sluice in its hat, and the words TWO TO TURN IT, AND THEN RUN.
      - The wall sweats, and hums under the hand. The whole river is standing behind it.
      - Old flood marks are cut here, far above head height. Iron rungs lead up to a ledge with room for six.
    marks:
      - The dry conduit passes through here, marked with a wave and an arrow.
      - A tide line of dried scum runs round the room at knee height.
      - A little boat lies on the floor, a long way from any water.
      - A dowsing rod has been stuck in a crack. It bends downwards like a bow.
    end: The sluice wheel is here, and takes two people a turn. The wells take a week to fill. This part floods a foot an hour.
    says: It's <dungeon>, <here.way>, that's drinking our wells. You can hear it swallow.
    fact: True. The river is dammed at the very bottom, and can be let go.
  - name: The king's ransom
    tone: plain
    names: [Ransom Deep, the Mule Road, Kingsprice]
    text: An old road runs through the roots of this hill, and every age has dug its own halls beside it.
    reason: Twenty mules carried a king's ransom in by this road, and none came out. The king died in chains. His heirs, and his captors' heirs, still claim it.
    truth: The escort stole it, and fell out. What they did not drop was traded for <prize>, in <end>, in <bottom>, which could not be divided.
    steps:
      - A mule's skeleton wears the royal brand on its harness. The panniers were unbuckled, not cut. One coin of the ransom is left, stamped with a chained crown.
      - Twelve names are scratched round a dagger's point, under EQUAL SHARES. Three are struck through.
      - A herald's tabard is pinned to the wall by a spear. In the hem is the king's own letter, begging them to hurry. His heirs would give <coins 200> for it.
      - Ransom coins have been hammered into sling shot, and used. <coins 60> can be dug out of the wall.
      - Two skeletons sit at dice, each with a hand on a hidden knife. Both cups were poisoned.
      - A receipt is cut in the stone, for nineteen mule loads, against one thing to be collected in <end>.
    marks:
      - A mule's shoe lies here, with the royal brand.
      - A coin stamped with a chained crown is wedged in a crack, to mark the way.
      - An empty pannier has been slept in.
      - A list of shares has been worked out on the wall, and then again for one fewer.
    end: The last of the escort lies here, with the royal seal on his finger. Whoever brings out both seal and prize can name which house is owed, and make an enemy of the other.
    says: The old king's ransom is still in <dungeon>, <here.way>, all twenty loads, just as it was packed.
    fact: Half true. It was spent down there, on one thing.
  - name: The called
    tone: grim
    names: [the Sleepers' Stair, Barefoot Deep, the Downward Road]
    text: Many peoples have built here, each to stop up the hole that the last had failed to.
    reason: People rise from their beds and walk here, asleep, one or two a month. Nothing inside harms them. Whoever has slept within sight of the hill begins to dream of stairs.
    truth: They stand in <end>, in <bottom>, holding up the roof. It is the lid of something, and it calls a new bearer whenever one drops.
    steps:
      - Bare footprints cross the dust in a straight line, dozens of them, all going in. They step round every trap, and can be followed.
      - A mother has camped here, with a rope round the waist of a boy who walks on the spot. She has not slept in days, and asks only for someone to hold it.
      - A nightshirt is caught on a nail. Its owner's husband followed this far awake, and lies beside it.
      - An old wall was built across the way here. It has been taken down with fingers.
      - A sleeper with a broken leg is crawling on. Woken, she screams that it is slipping, and that there are only fifteen left.
      - Those who dropped have been laid here, with their arms still raised. Their shoulders are worn to the bone.
    marks:
      - The bare footprints pass through here, spotted with blood.
      - A nightcap lies on the floor.
      - Anyone who dozes here wakes on their feet, ten paces further in.
      - Dust sifts from the roof, and far below many people grunt together.
    end: Fifteen sleepers stand round the walls with their hands against the roof. Each stout prop carried down frees one. With fewer than ten bearers or props, it tilts, and every lamp in the country burns blue.
    says: Tie your ankle to the bed if you lodge near <dungeon>, <here.way>.
    fact: Good advice. Sleepers are called to the bottom of it, and are still alive there.
  - name: The black root
    tone: grim
    names: [Cankerdeep, the Root Cellars, Blackvein]
    text: One black root has grown up through hall after buried hall, and has now reached the grass.
    reason: Where it surfaces, lambs are born without mouths. It gains a field every season. Cut, it grows again from below.
    truth: It springs from an envoy, murdered under safe conduct in <end>, in <bottom>, and never buried. It will die when he is carried up to daylight.
    steps:
      - A black root as thick as a finger runs along the wall. Cut, it bleeds, and says one word in a foreign tongue. It thickens towards its source.
      - Woodcutters got this far. The root has grown through all three, and closed their mouths with bark. Their axes are good.
      - The root is as thick as a thigh, and has a ring embedded in it, with a herald's staff on the seal. Its wearer is not touched by the root.
      - A carving shows a guest being welcomed, and the same guest at table. The third panel has been chiselled off, and the root comes through the scar.
      - The root fills half of the room. With an ear against it, anyone understands the word. It is PROMISED.
      - A safe conduct is nailed up here, with seven seals. Read aloud, it makes the root draw back from the way for an hour.
    marks:
      - The black root crosses the floor, warm to the touch.
      - Rats with no mouths lie along the black root.
      - The black root has split a stone here, and is feeling for the next.
      - Someone has burnt the black root through. It has grown round the place.
    end: The root ends in the chest of a man in a herald's coat. He is light to carry, and begs at every doorway to be told that he is safe. If anyone draws a weapon on the way up, he takes root there.
    says: The blight comes from <dungeon>, <here.way>. Salt and fire will stop it.
    fact: Half true. They hold it for a season. Its source is at the very bottom.
  - name: The fallen star
    tone: wondrous
    names: [Starfall, the Bright Well, Evening's Grave]
    text: A star fell here and went on sinking. Each age has dug after it, tired, and built where it stopped.
    reason: There is a gap in the Plough, and ships are lost by it. The star is still alight. Whoever brings it to the open sky will never be lost again.
    truth: It has come to rest in <end>, in <bottom>, beside <prize>, which it takes for another star.
    steps:
      - A hole the size of an apple runs through roof and floor, lined with glass. Far down it is a point of white light.
      - Moths cover the floor round the star's hole, a foot deep, all facing down. They rise and follow anyone who has looked into it.
      - An astronomer's bones lie with one eye to the glassy hole. Her notes say that it sinks when it is shouted at, and rises a little to singing.
      - The star lay here for a century. The stone has turned clear for yards around, and a fist of it gives light like a candle (<coins 80>).
      - Shadows here fall upwards. A dropped thing takes a slow breath to land.
      - A cradle of mirrors stands ready, built by someone who meant to come back. It is the only thing that can carry the star without burning.
    marks:
      - The star's glassy hole passes through here, and is brighter than it was above.
      - Pale grass grows in a ring where the star went by.
      - Every needle and blade here turns to point downwards.
      - A thin, high note comes up through the floor, at the hour when stars rise.
    end: The star hangs a hand above the floor, as small as an apple. It follows the prize, or a singer, and burns a bare hand for <damage 2d6>. Nobody who has it with them can hide.
    says: On a dark night there's a thread of light goes straight up from <dungeon>, <here.way>.
    fact: True. A star lies at the bottom, and could be put back.
  - name: Where the spring is kept
    tone: wondrous
    names: [the Winter Stair, Seedfast, the Year's Cellar]
    text: Spring sleeps under this hill and climbs out each year. Every people has built a house beside her way.
    reason: She comes later each year, and last year by a month. Somebody must go down and find what keeps her.
    truth: She lies in <end>, in <bottom>. The way has been so built over that she wakes tired at the thought of it, and nobody has come to fetch her in three hundred years.
    steps:
      - A line of small footprints crosses the stone, each filled with dead violets. They lead both ways, and are freshest going in.
      - A carving shows people with garlands going down a stair, and coming up with a girl on their shoulders. The tune that they sang is cut beneath.
      - The flowered footprints go up to a wall that was not always here, cast about, and take a long way round.
      - Swallows hang asleep from the roof in thousands, waiting to go up with her. One that is warmed in the hand flies ahead by the safest way.
      - She sat down here to rest. An apple tree has grown from the place, and has one fruit, which heals all wounds.
      - A carrying chair of green willow stands here, still in leaf. It needs two bearers, and weighs nothing to those who sing.
    marks:
      - The flowered footprints pass through, closer together, as if tired.
      - A breath of warm air goes by, smelling of rain.
      - Frogs sleep in every crack of the wall.
      - A torch set down here puts out a leaf.
    end: A girl lies asleep here in a drift of last year's blossom. She wakes to the old tune, and will go if she is carried. Every room that she passes bursts into leaf, and nothing in it will fight that day.
    says: My grandmother's folk used to go into <dungeon>, <here.way>, with garlands, and we had no late frosts then.
    fact: True. They went to fetch the spring, who is still waiting at the bottom.
  - name: The freehold
    tone: wry
    names: [the Undertenancies, Sublet Deep, the Lower Premises]
    text: The owner of this hill let the cellar. The tenant dug a cellar and let that, and so it has gone on.
    reason: By a slip in the first lease, whoever holds the lowest room is landlord of all above it, to the sky. Six hundred years of rent are owing.
    truth: The deed is in <end>, in <bottom>, under <prize>. The landlord is also liable for repairs.
    steps:
      - A brass plate lists the tenants, with a bell pull for each. The lowest says FREEHOLDER, and its wire still twitches back.
      - A bailiff's skeleton holds a notice to quit. It has been endorsed TRY DOWNSTAIRS in four alphabets.
      - A rent box is bolted to the wall, over a chute. Somebody is still paying, in teeth and buttons, and <coins 30> has stuck in the slot.
      - A complaint about damp is carved here, and under it a reply, and so on down to the floor. The last one threatens war.
      - A rival claimant has begun to dig a lower room, and has got as far as his own waist. He is dead, but his spade is excellent.
      - A lawyer has been walled up here with her opinion. It says to read the back of the deed before signing, and is underlined in something brown.
    marks:
      - The freeholder's bell wire runs along the wall here, and down.
      - A board says TO LET, ENQUIRE BELOW.
      - A broom handle has worn a dent in the ceiling.
      - A boundary is painted across the floor, and has been moved an inch, many times.
    end: The deed has a blank for a name. Whoever signs is owed <coins 50> a month by each part of the dungeon, if they can collect it, and is sent for whenever anything leaks.
    says: Get to the bottom of <dungeon>, <here.way>, and you own the lot. It's the law.
    fact: True, and the tenants have a list of things that need seeing to.

dealings:
  - id: toll
    tone: plain
    ours: <us.who> take a third of all that <them.who> of <them.wing> carry through, and would pay to learn of any other way out.
    theirs: <them.who> pay a toll to <us.who> of <us.wing>, and hide the best in their boots. They would hire strangers as carriers.
    sign: A pole lies across the way, beside a pair of scales with a stone glued under one pan.
    errand: Searching for a way that goes round their toll
  - id: hostages
    tone: plain
    ours: <us.who> hold the heir of <them.leader>, of <them.wing>, as a pledge of peace. The hostage has run off, and they dare not say so.
    theirs: <them.who> have exchanged hostages with <us.who> of <us.wing>, and want proof that theirs is alive.
    sign: Two stools face each other across a painted line, where hostages are shown each month. One has a dummy on it.
    errand: Calling softly for a runaway hostage, and offering sweets
  - id: dumb-trade
    tone: plain
    ours: <us.who> leave lamp oil for <them.who> of <them.wing>, and find iron in its place. The two have never spoken.
    theirs: <them.who> depend on <us.who> of <us.wing> for oil. If a load goes missing, they will go and take the next.
    sign: Six flasks of oil stand on a flat stone, opposite a heap of nails that is not yet large enough.
    errand: Carrying oil, with their eyes down, and pretending to see nobody
  - id: lost-ground
    tone: plain
    ours: <us.who> were driven out of <them.wing> by <them.who>, and can draw its plan from memory for anyone who will strike a blow there.
    theirs: <them.who> took this place from <us.who>, now of <us.wing>, and have not found where the old owners hid things.
    sign: A barricade has been built, burnt and built again. One badge is painted over another.
    errand: Creeping back to dig up something that they left behind
  - id: smoke
    tone: plain
    ours: The fires of <them.who>, in <them.wing>, are choking them. They mean to stop the flue, and need someone to carry the plug.
    theirs: Their air comes through <us.wing>. They send gifts to <us.who> there, and suspect any stranger who smells of mortar.
    sign: Soot streaks the roof. Wet sacks and a tub of clay stand ready below it.
    errand: Tracing a draught with a feather, and coughing
  - id: deserter
    tone: plain
    ours: Their second in command has gone over to <them.who> of <them.wing>, with all their passwords. They offer <coins 100> for the return.
    theirs: <them.who> shelter a deserter from <us.wing>, who is really a spy for <us.leader>, and has begun to like it here.
    sign: A message is tucked in a crack. It says NOTHING TO REPORT, and the last five under it say the same.
    errand: In poor disguises, looking for one of their own
  - id: sworn
    tone: plain
    ours: <us.who> are sworn to come when <them.who> of <them.wing> blow a horn. They have come to two false alarms, and will not come to a third.
    theirs: Their horn brings 1d6 of <us.who> from <us.wing> in two turns, or so they believe.
    sign: Two handprints are burnt side by side into a plank. Someone has lately thrown dung at it.
    errand: Answering a horn, at a stroll
  - id: their-dead
    tone: grim
    ours: <us.who> lower their dead to <them.who> of <them.wing>, and are left in peace. Nobody has died for a month, and the rope is being tugged.
    theirs: <them.who> are owed a body a month by <us.who> of <us.wing>. Any body will do, and they will come for it.
    sign: A sling the size of a person hangs from a hook. A tally beside it is one short.
    errand: Carrying a bundle that is still moving
  - id: cordon
    tone: grim
    ours: <us.who> kill whatever comes out of <them.wing>, for fear of a spotted fever. That will include the party.
    theirs: Their fever ended a year ago, but <us.who> of <us.wing> shoot all who go to say so. They beg for someone to carry a letter.
    sign: A band of quicklime crosses the floor. Three bodies lie just beyond it, holding white rags. None has spots.
    errand: Masked in vinegar cloths, and burning whatever they find
  - id: levy
    tone: grim
    ours: <us.who> dig for <them.leader> of <them.wing>, who holds their young. They would rise at once if the young were safe.
    theirs: <them.who> keep the young of <us.who>, from <us.wing>, as surety for labour. The keeper has grown fond, and might look away.
    sign: Small gifts are pushed into a crack here, each with a name. None has been collected.
    errand: Trudging to their shift, and looking into every doorway
  - id: voices
    tone: wondrous
    ours: <us.who> take the singing from <them.wing> for the voices of their own dead, and do whatever its words say.
    theirs: <them.who> sing at their work, and do not know why <us.who> of <us.wing> leave them treasures. A new verse would be obeyed.
    sign: A crack in the stone is hung with offerings, and worn smooth by ears. Far-off singing comes out of it.
    errand: On pilgrimage towards the singing, with their eyes bound
  - id: one-flame
    tone: wondrous
    ours: <us.who> share one ancient flame with <them.who> of <them.wing>, a month each. Whoever carries it may pass through both in peace.
    theirs: It is their month for the flame that they share with <us.wing>, and it has gone out. They need fire that has seen the sun.
    sign: A lamp niche is worn on both sides by the hands of two different peoples.
    errand: Coming in procession, with an empty lamp
  - id: wedding
    tone: wry
    ours: <us.leader> is betrothed to <them.leader> of <them.wing>, to end a war, and will pay well for any decent impediment.
    theirs: <them.leader> is betrothed to <us.leader> of <us.wing>, and has put it off five times. Both peoples have bought presents.
    sign: An arch of paper flowers has been up so long that it has real mould.
    errand: Delivering a love token, with tongs
  - id: ladder
    tone: wry
    ours: <us.who> lent a ladder to <them.who> of <them.wing>. Fourteen have died in the matter so far.
    theirs: <them.who> maintain that the ladder was a gift from <us.wing>. They have in any case burnt it, and would pay <coins 50> for one like it.
    sign: GIVE IT BACK is painted here, and under it, GIVE WHAT BACK.
    errand: Measuring anything that might once have been a ladder
  - id: watchdogs
    tone: plain
    talkers: 1
    ours: <us.who> leave <them.who> of <them.wing> alone, as a guard on that side, and pass among them by smearing on a grey paste. A pot costs <price 20>.
    theirs: <them.who> here ignore anyone who wears the grey paste made by <us.who> of <us.wing>.
    sign: A scraped-out pot lies here, and the wall is covered with grey finger marks.
    errand: Grey with paste from head to foot, and walking very slowly
  - id: failing-wall
    tone: plain
    talkers: 1
    ours: <us.who> lose someone every week to <them.who> of <them.wing>, and give free passage to any who will stand a night's watch.
    theirs: <them.who> here gather each night on the side towards <us.wing>, and leave <them.room> half empty.
    sign: A heap of furniture has been mended with rope, and then with belts. One side of it is in splinters.
    errand: Dragging back timber for a barricade
  - id: gong
    tone: plain
    talkers: 1
    ours: <us.who> have learnt that a gong draws <them.who> out of <them.wing>, and keep it as a last threat against all comers.
    theirs: <them.who> here go towards any beaten metal. <us.who> of <us.wing> use this to rob the place.
    sign: A dented shield hangs by a cord, with a stick beside it and a long string tied to the stick.
    errand: Barefoot, with their buckles wrapped in rag, carrying empty sacks
  - id: outlawed
    tone: grim
    talkers: 1
    ours: <us.who> drive their lawbreakers into <them.wing>, among <them.who>. One has lived, and knows the safe way to <them.room>.
    theirs: An outlaw from <us.wing> hides here, moving only when <them.who> do, and will guide anyone who promises a pardon.
    sign: Cut bonds lie in a heap. Fresh bare footprints come up to it, and go away again.
    errand: Prodding a bound prisoner ahead of them
  - id: omens
    tone: wondrous
    talkers: 1
    ours: <us.who> read the future in the movements of <them.who> of <them.wing>, and are mostly right. They will avenge any that is harmed.
    theirs: <them.who> here trace one great figure, over and over. Watchers from <us.wing> say that it is nearly finished.
    sign: A watcher's stool faces the dark. The wall beside it is covered in looping diagrams.
    errand: Following a trail with a measuring cord
  - id: no-mans-land
    tone: plain
    talkers: 0
    ours: <us.who> here will not follow anyone into <them.wing>.
    theirs: <them.who> here attack <us.who> of <us.wing> before anything else, and can be led to them.
    sign: The remains of both sides lie along a line as sharp as a tide mark.
  - id: tides
    tone: plain
    talkers: 0
    ours: <us.who> here drift into <them.wing> after midnight, and their rooms stand half empty until dawn.
    theirs: After midnight <us.who> come in from <us.wing>, and <them.who> draw back to <them.room>.
    sign: Two kinds of track cross here, and one always lies on top of the other.
  - id: leavings
    tone: plain
    talkers: 0
    ours: <us.who> here drag whatever they kill to the edge of <them.wing>, and leave it. Someone lying still is carried there unhurt.
    theirs: <them.who> here gather for what is left at the edge of <us.wing>, and attend to nothing else for a turn.
    sign: A drag mark ends here in a clean-picked heap, and another kind of track begins.
  - id: one-door
    tone: plain
    talkers: 0
    ours: A line of tar keeps <us.who> out of <them.wing>. Scuffed through, it lets them in within the hour.
    theirs: <them.who> here would be driven back to <them.room> if the tar line that holds off <us.wing> were broken.
    sign: A band of stinking tar crosses the floor. Half a bucket is left, and the brush is in a dead hand.
  - id: echo
    tone: plain
    talkers: 0
    ours: A fight with <us.who> here is heard in <them.wing>, and brings 1d4 of <them.who> for the fallen, three turns later.
    theirs: <them.who> here follow any din from <us.wing>, and leave <them.room> unguarded for an hour.
    sign: Bones of two kinds lie mixed here, and the newer have the marks of the other's work.
  - id: baiting
    tone: plain
    talkers: 1
    ours: <us.who> catch <them.who> in <them.wing> and set them to fight for wagers. They pay <coins 40> for one brought whole.
    theirs: <them.who> here have learnt what a net is, from <us.who> of <us.wing>, and draw back from anyone who shakes one.
    sign: A cage on runners stands open, baited, with its rope leading off round a corner.
    errand: Carrying a net between them, and arguing about the odds
  - id: water-party
    tone: plain
    talkers: 1
    ours: Their only good water is in <them.wing>, among <them.who>. They fetch it at a run each dawn, and would pay for an escort.
    theirs: <them.who> here wait each dawn for the water carriers from <us.wing>, and are nowhere else at that hour.
    sign: Dropped buckets lie along the wall. One still has a hand on it.
    errand: Running with full buckets, and not looking back
  - id: coming-of-age
    tone: plain
    talkers: 1
    ours: Nobody has a voice among them who has not touched the wall of <them.room>, in <them.wing>, and come back. That goes for guests.
    theirs: <them.who> here are used to youths from <us.wing> dashing past, and chase only those who stop.
    sign: Red handprints climb the wall, each with a second beside it for the return. Many stand alone.
    errand: Seeing off a youngster whose palm is painted red

reaches:
  - {id: bounty, tone: plain, about: leader, text: "A notice offers <coins 50> for word of strangers, to be brought to <chief.leader>, in <chief.wing>. The party's number has been added."}
  - {id: messenger, tone: plain, about: leader, text: "A dead messenger carries a safe conduct from <chief.leader> of <chief.wing>. It is good for the bearer and three more, as far as <chief.room>."}
  - {id: survey, tone: plain, about: leader, text: "This room has been measured and chalked with the mark of <chief.leader>, of <chief.wing>, who means to have it by winter."}
  - {id: cache, tone: plain, about: leader, text: "A bundle holds a cloak, a week's food and the seal of <chief.leader>, who is ready to desert <chief.wing> and would hate that to be known."}
  - {id: tube, tone: plain, about: leader, text: "A clay pipe comes out of the wall. Whatever is said here is heard by <chief.leader> in <chief.room>, who sometimes answers."}
  - {id: challenge, tone: plain, about: leader, text: "A gauntlet is nailed up, with a standing offer from <chief.leader> of <chief.wing> to settle anything by single combat."}
  - {id: last-words, tone: plain, about: leader, text: "A dying hand has written that <chief.leader>, in <chief.wing>, always honours the first bargain and never the second."}
  - {id: kin, tone: plain, about: leader, text: "A small grave has fresh offerings. <chief.leader> comes all the way from <chief.wing> to tend it, alone, one day in seven."}
  - {id: debt, tone: plain, about: leader, text: "Half of a split tally lies here. <chief.leader>, in <chief.wing>, holds the other half, and owes its bearer one favour."}
  - {id: example, tone: grim, about: leader, text: "A body hangs here with a placard, I RAN FROM <chief.leader>. It was followed all the way from <chief.wing>."}
  - {id: tongues, tone: grim, about: leader, text: "Someone has begun to scratch a warning about <chief.leader> of <chief.wing>. The hand is still here, nailed beside it."}
  - {id: dream, tone: wondrous, about: leader, text: "Whoever rests here dreams of <chief.leader>, in <chief.room>, who dreams of them, and will greet them by name."}
  - {id: portrait, tone: wry, about: leader, text: "A portrait of <chief.leader>, sent from <chief.wing> as a gift, is kept here to be hung up quickly."}
  - {id: straggler, tone: plain, about: swarm, text: "One of <chief.who> from <chief.wing> got this far, and was destroyed. A turn's study gives <term advantage> on the first attack against them."}
  - {id: stopped-holes, tone: plain, about: swarm, text: "Every crack here has been stopped with rags, and labelled with a drawing of <chief.who> of <chief.wing>."}
  - {id: count-of-them, tone: plain, about: swarm, text: "Someone has kept a count of <chief.who> in <chief.wing>, month by month. It only rises."}
  - {id: drag, tone: plain, about: hunter, text: "A drag mark starts here, beside a dropped lantern. It can be followed all the way to <chief.room>, in <chief.wing>."}
  - {id: cry, tone: plain, about: hunter, text: "The cry of <chief.who> carries here from <chief.wing> whenever it has fed. It will then lie in <chief.room> for an hour."}
  - {id: hunters-kit, tone: plain, about: hunter, text: "A net and three barbed spears lie ready, with a sketch of <chief.who> of <chief.wing>. Their owner went to look at it first."}
  - {id: goat, tone: plain, about: hunter, text: "An empty collar is chained to a stake. A goat is left here each week, so that <chief.who> from <chief.wing> will come no further."}
  - {id: shed, tone: plain, about: hunter, text: "<chief.who> of <chief.wing> has rubbed itself on the stone here. Whoever does the same smells of it, and lesser beasts keep off for a day."}
  - {id: flames-lean, tone: plain, about: haunting, text: "Flames here turn small and lean towards <chief.wing> whenever <chief.who> there is walking."}
  - {id: salt-line, tone: plain, about: haunting, text: "A line of salt has been laid against <chief.who> of <chief.wing>. Older lines show how much ground has been given."}
  - {id: exorcist, tone: plain, about: haunting, text: "A priest's bag lies where it was flung. The notes in it trace <chief.who> to <chief.room>, and say that it wants something and can be given it."}
  - {id: same-dream, tone: plain, about: haunting, text: "Sleepers here all dream of the way to <chief.room>, in <chief.wing>, and of <chief.who> waiting there."}

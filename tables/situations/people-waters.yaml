situations:
  - name: Rope ferry
    tone: plain
    needs: [river]
    never: [road, glacier]
    cast: {ferrier: person}
    seen: A raft runs on a cable across <river>. <ferrier> takes the fare, and looks each passenger up and down.
    twists:
      - tone: grim
        cast: {g: group bandit}
        truth: It is <price 1> to board. In midstream <ferrier.first> stops, and it is <price 10> to land, with <g> waiting on the bank to collect. The raft tips at a pulled pin, and armoured passengers must <save con> or drown.
        secret: <ferrier.first> cannot swim, and keeps one hand on the cable whenever the other is near the pin.
      - cast: {r: resident}
        truth: <ferrier.first> is watching for a man with a split ear, who crossed twelve years ago with <ferrier.his> daughter. She never came back. <r> of <r.home> has lately met such a man, and knows that she married him and is happy. Whoever brings the news has free passage for life, and sees <ferrier.him> put away the knife.
        says: The ferry <here.way> is watching for a murderer. Everyone has to bare their head.
        fact: <ferrier> is looking for one man, who has done no harm.
      - tone: grim
        cast: {l: lair talks raider}
        truth: <ferrier.first> is bound by oath to carry all comers, and on moonless nights that means <l>. They pay in rings and children's shoes. <ferrier.he> may not refuse them or harm them, but mentions that the cable is old and an axe is kept by the post.
  - name: Eel weir
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {trapper: person}
    seen: A wicker fence funnels <river> into a row of baskets. <trapper> has laid out on the bank all the flotsam of a month.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Among the flotsam are nine toy boats, each with a note from a child shut in a mill loft. <trapper.first> cannot read and thinks them pretty. The notes ask for <r> of <r.home>, who would know the mill. The writing is weaker in each.
        says: Some child upstream has no end of toy boats. They all fetch up at the weir <here.way>.
        fact: They carry pleas for help, which <trapper> cannot read.
      - tone: wry
        cast: {t: settlement}
        truth: The rent is four thousand eels a year, due at <t> in a week, and someone has been lifting the baskets. <trapper.first> offers a yard of smoked eel for a night's watch. The thief is the rent collector, who wants the lease for his nephew.
        secret: A regulation left boot is among the finds, caught this week. The collector has been limping.
  - name: Mourning barge
    tone: plain
    needs: [river]
    never: [glacier, tundra]
    cast: {master: person}
    seen: A barge lies motionless in the current of <river>, with no anchor down. Its deck is barely above water, though the hold is nearly empty. <master> bails.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: It stopped here a year ago, over the spot where <master.first> once let a deckhand drown rather than lose a tide. It settles an inch a month. Bringing up the bones takes three dives, and on each the diver must <save con> or take <damage 1d6>. Buried at <t>, they let it go. <master.he> says that it is a snag.
        secret: Small wet handprints line the hull, all pulling downward. They loosen whenever anyone says the boy's name, which is burnt on a mug.
      - tone: wondrous
        cast: {g: group pirate}
        truth: The only cargo is a stone head, stolen from the source of the river a mile upstream, and it weighs more with each yard that it is taken from home. The water is slowing too, and has begun to turn back round the hull. Going back, it would lighten. The thieves, <g>, return tomorrow with ropes, and hold <master.first>'s son. Whoever returns it can call this river to stand still, once, for as long as a crossing takes.
        says: There's a barge <here.way> sinking under one lump of stone that two men carried aboard.
        fact: True. <master>'s cargo does not want to leave.
  - name: Gold panners
    tone: wry
    needs: [river]
    never: [glacier]
    cast: {seller: person}
    seen: Twenty people squat in the shallows of <river>, swirling pans. The only one with dry feet is <seller>, who sells pans.
    twists:
      - cast: {t: settlement}
        truth: <seller.first> scatters <coins 5> of dust each week and takes <coins 60> in pans, pitches and pies. Families have sold their farms to come. <seller.he> will stand drinks to anyone who flashes a nugget, supplied, at <t.inn> in <t>.
        secret: One flake in a panner's bottle shows part of a king's nose. It was filed off a coin.
        says: Gold in the river <here.way>! You just bend down. I'm off as soon as I've sold the cow.
        fact: False. <seller> plants it.
      - cast: {m: landmark}
        truth: A day's panning yields 1d6 coins' worth, all tiny links of chain. <seller.first> knows why, having dropped a stolen necklace here while fleeing, and is watched too closely to leave. The rest of that haul, <coins 240>, is ten paces north of <m>. <seller.he> will split it.
  - name: Log jam
    tone: plain
    where: [wooded, high]
    needs: [river]
    never: [badlands]
    cast: {boss: person}
    seen: Two thousand logs are wedged across <river>, groaning. <boss> and the raftsmen sit on the bank, drawing straws.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: One log holds the rest. Whoever frees it, with <check str>, must <save dex> or take <damage 3d6>. Two have tried, and can be seen under the timber. The short straw has gone to the second one's son, who is fourteen. If it is left, it will burst on <t>.
        says: The raftsmen <here.way> are idling, and us waiting for timber.
        fact: Two have died at the jam, and <boss> must send a third.
      - cast: {r: resident}
        truth: The crew built the jam, and will keep it until they get <coins 150> in back pay. The water behind it will reach six cottages in three days. <boss.first> will accept <r> of <r.home> as go-between and nobody else. One cottager is bedridden.
        secret: <boss.first> has a new gold tooth. The wages arrived a month ago, and <boss.he> kept them.
  - name: Washing stones
    tone: plain
    needs: [river, settled]
    never: [glacier]
    cast: {laundress: person she}
    seen: Nine women beat linen on flat stones in <river>. They fall silent as strangers come near, and <laundress> straightens her back.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They wash for all of <t> and can read a sheet like a letter. For <price 5> they say who there is ill, in love or sleeping elsewhere. One gentleman's cuffs come in bloody after every new moon, and they have collected <coins 40> to have him followed. He digs up the newly dead, for their teeth.
        says: Ask the washerwomen <here.way>. They knew about my sister before my sister did.
        fact: True. <laundress> sells what the linen tells her.
      - tone: wondrous
        cast: {local: resident}
        truth: They wash the shirts of those who are about to die, and have since the river first ran; the stones are worn to bowls. One of today's belongs to <local> of <local.home>, and one to a member of the party. Whoever gets between <laundress.first> and the water may ask for one shirt back, unwashed. Its owner survives the next killing blow.
  - name: Floating mill
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {miller: person}
    seen: A watermill rides on two hulls in the middle of <river>. <miller> keeps an axe beside the mooring rope.
    twists:
      - tone: wry
        cast: {t: settlement, g: group soldier}
        truth: Each bank has a different lord, and the mill is hauled across whenever a tax collector appears. Tomorrow both are coming, with <g> between them. <miller.first> will grind free for life for whoever delays one until dusk. The nearer is staying at <t.inn> in <t>.
        says: The mill <here.way> drags its anchor something shocking. It's never on the side you left it.
        fact: <miller> moves it to avoid tax.
      - tone: grim
        cast: {r: resident}
        truth: The last batch of rye was black with mould, and <miller.first> ground it anyway. Those who eat it dance until their feet bleed, and then the feet turn black. Ten sacks left yesterday for a feast in <r.home>, ordered by <r>. <miller.he> would hang for it, and begs to have them stolen, with no names mentioned.
        secret: The miller's cat has been walking in a circle since dawn, and one sack is still aboard, half baked into today's loaves.
  - name: Ford carrier
    tone: plain
    needs: [river]
    never: [road, glacier]
    cast: {porter: person he}
    seen: <porter>, nearly seven feet tall, waits by <river> with a chair strapped to his back. Crossing dry costs <price 1>.
    twists:
      - cast: {r: resident}
        truth: He dropped a passenger last year, and has carried the man's bag ever since without opening it. It holds <coins 130> and is addressed to <r> of <r.home>. If someone delivers it and brings back word of forgiveness, he will follow them anywhere as a bearer.
      - tone: wry
        truth: The ford is knee-deep. He walks through a pit that he dug himself, up to his chin, so that nobody will try it alone. Villagers are saving for a needless bridge, and he wants their engineer frightened off.
        secret: A heron stands in midstream, ten yards from his crossing, with dry knees.
        says: Don't try the ford <here.way> on your own. It's up to the big man's chin.
        fact: False. <porter> dug the only deep part.
      - tone: wry
        cast: {g: group bandit}
        truth: He can guess the weight of a passenger's purse to the ounce, and chalks it on a rock with their direction. He was told it was for a survey. Each night <g> read the rock. Once he understands, he will help to lay an ambush.
  - name: Corpse fisher
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {fisher: person}
    seen: At a slow bend of <river>, <fisher> sits in a punt with a long hook. Three shapes lie on the bank under sailcloth.
    twists:
      - tone: grim
        cast: {r: resident, v: valuable}
        truth: Families pay <price 20> for their drowned. Nobody has claimed the third, a young man with tied hands who carries <v> and an unposted letter to <r> of <r.home>. The letter says that he fears his partner, a corn factor, who did indeed drown him. The partner has sent word that he will come for the body himself, by night.
        says: If you've lost anyone to the river, ask at the bend <here.way>. Bring money and a sheet.
        fact: True. <fisher> sells the drowned back to their kin.
      - tone: wry
        truth: <fisher.first> sells deaths. For <price 75> a customer's clothes go on a suitable body, which is then found and mourned, and all debts and warrants lapse. One past customer has had enough of being dead and is going home to confess. <fisher.first> offers a free death to whoever stops him.
        secret: One of the three shapes is breathing. She is a bride, waiting for her husband to come and identify her.
  - name: River chain
    tone: wry
    needs: [river]
    never: [glacier]
    cast: {captain: person, g: group pirate}
    seen: A chain hangs across <river> from a capstan. Beside it <g> lounge under a board headed CHARGES, much amended.
    twists:
      - cast: {t: settlement}
        truth: <captain> takes <price 5> a boat, and has spent it on dredging, lamps and rescuing people. The boatmen are content. <t.ruler> of <t>, who holds the lawful toll and did none of that, offers <coins 150> to have the chain removed.
        says: Pirates have chained the river <here.way>, and honest boatmen are groaning under it.
        fact: The boatmen are delighted. <captain> maintains the channel.
      - cast: {m: landmark}
        truth: <captain> lets every boat through after searching it for one thing, the first mate, who left with the gang's <coins 220>. A tenth is offered for him. He is camped within sight of <m>, sleeping on it, with a bad tooth.
      - truth: The chain has rusted through, and is held together under water by string. <captain> takes <price 10> a boat on pure bluff. A grain barge whose master cannot pay has been waiting a week, and he offers passage anywhere on the river to whoever gets him past.
        secret: A duck sitting on the middle of the chain makes it sag by a foot.
  - name: Houseboat school
    tone: grim
    needs: [river]
    never: [glacier]
    cast: {teacher: person}
    seen: Chanted sums drift from a houseboat moored on <river>. <teacher> has pulled up the gangplank.
    twists:
      - cast: {t: settlement}
        truth: The fourteen pupils drowned when the boat capsized, six years ago, and <teacher.first> did not. They come up dripping each morning for lessons, and will go on until they are dismissed. <teacher.he> cannot say the words. Their parents, in <t>, come and listen from the bank, and half of them do not want it ended. Anyone might take the last lesson instead.
        says: You can still hear our children at their sums, <here.way>. We don't go that way.
        fact: True. <teacher> has never dismissed the drowned class.
      - cast: {g: group bandit, r: resident}
        truth: The pupils are bond children, whom it is a crime to teach, and their owner has sent <g> along the bank. <teacher.first> needs the pursuers drawn off for one night. The last teacher lost both thumbs. <r> of <r.home> has promised hiding places.
  - name: Half a bridge
    tone: wry
    needs: [river]
    never: [road, glacier]
    cast: {mason: person}
    seen: Two halves of a stone bridge reach out over <river>. They would miss each other by twelve feet. <mason> sits on one end.
    twists:
      - cast: {r: resident}
        truth: <mason.first> and a rival each built from their own bank, and whoever is in error forfeits <price 300>. The true plan, which shows that it is <mason.first>, was lodged with <r> in <r.home>. <mason.he> will name the bridge after anyone who gets the plan amended before the inquiry.
        says: They've built the bridge <here.way> from both ends, and now we've got two piers and a lawsuit.
        fact: True. <mason> wants the plan found, or altered.
      - cast: {l: lair raider}
        truth: <mason.first> did it on purpose, for fear that a bridge would bring <l> this way. <mason.he> will be flogged for it in a fortnight. If the raiders are gone by then, <mason.he> can finish it with a bend, and will hand over the <coins 150> bonus.
  - name: Nettle shirts
    tone: wondrous
    needs: [river]
    never: [arid, tropical, glacier]
    cast: {marker: person}
    seen: <marker> sits by <river>, knitting nettles with blistered hands, and does not answer greetings. Three swans keep close.
    twists:
      - cast: {t: settlement}
        truth: The swans are <marker.his> brothers, and will be men again if three shirts are finished without a word spoken. One sleeve remains, four days' work. Fowlers from <t> come in two, to take swans for a feast, and will call a silent knitter a witch. The brothers will serve their rescuers for a year as spearmen. If the sleeve is unfinished, the youngest keeps one wing, and can still hear what the wind is saying.
        says: There's a witch on the river <here.way> who never speaks, and picks nettles off graves.
        fact: False. <marker> is undoing a curse, and may not explain.
      - cast: {v: valuable}
        truth: The shirts would turn the swans back into <marker.his> children, and <marker.he> has given six silent years to them. But the three are happy, and have mates, and unpick the work each night. <marker.he> offers <v>, by signs, to anyone who will keep watch and stop the culprit. The swans will plead, in scratches on the mud.
        secret: One finished shirt lies hidden in their nest. It ends any one change of shape for whoever wears it.
  - name: Wreckers' lamp
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {leader: person, g: group smuggler}
    seen: A lame donkey grazes above the sea with a ship's lantern on its saddle. The cottages nearby have mahogany doors.
    twists:
      - cast: {r: resident}
        truth: <leader> and <g> walk the donkey on stormy nights to draw ships in, and leave no survivors. A cabin boy has lived a month in their hen house, fed by a child. The child's father has begun to count the eggs. If the boy reaches <r> in <r.home>, who lost a friend in the wreck, the whole hamlet will hang.
        secret: A small girl carries two breakfasts to the hens, and hums a foreign tune.
        says: Lucky folk, <here.way>. Never put out a net, and the sea brings them everything.
        fact: Half true. <leader>'s people lure ships ashore.
      - cast: {t: settlement}
        truth: They gave up wrecking after drowning <leader>'s own son, and now show a true light. No captain believes it, and two have struck by steering the other way. They need someone to tell the shipowners' agent at <t> the whole truth, though it may hang them. The diehards, <g>, prefer things as they are.
  - name: Stranded whale
    tone: plain
    needs: [coast]
    never: [glacier, islet]
    cast: {bailiff: person}
    seen: A whale lies on the tideline, as long as a street. Two crowds with flensing spades are kept back by <bailiff>.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: It lies across the boundary of two families' shores and is worth <coins 400>, less a tenth each day. It is very dead, and both sides will accept a stranger's division. The loser will slander the judge in <t>. Whoever cuts first must <save dex> or take <damage 1d6> as it bursts.
        says: There's a whale ashore <here.way>. You won't need directions.
        fact: True. <bailiff> wants someone to divide it.
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: It is alive, and so old that the harpoons in it are of stone, bronze and bone. <bailiff.first> has heard it singing through the sand, and will not let it be touched. Keeping it wet until the great tide takes a day and fifty buckets, and the crowds are hungry. Refloated, it will come to any shore when its helpers call, once, and carry them on its back.
        secret: One barnacled scar is a map of a coast, cut long ago. It marks <ruin>.
  - name: Marooned captain
    tone: wry
    needs: [coast]
    never: [glacier, islet]
    cast: {captain: person, c: creature pirate}
    seen: <captain> lives under an upturned boat on the beach, in the remains of a magnificent hat. A signal fire is laid ready.
    twists:
      - cast: {t: settlement}
        truth: <captain.first>, <c>, was put ashore three years ago and told that this was a desert island. <captain.he> has never looked inland. For a passage to civilisation, such as <t>, <captain.he> offers the hat. Anyone who laughs must fight.
        says: There's a hermit on the beach <here.way>, who's renounced the world. Never so much as looks inland.
        fact: <captain> thinks that this is a desert island.
      - cast: {g: group pirate}
        truth: <captain.first>, <c>, is bait. Kind travellers are asked to light the fire, which brings <g> round the point to take them as oarsmen. <captain.he> has to catch ten to be let back aboard, has caught nine, and could be tempted by the idea of taking the ship instead.
        secret: The castaway is well fed, and the sand under the boat hides nine pairs of shoes.
  - name: Sea pans
    tone: plain
    needs: [coast]
    never: [glacier, islet]
    cast: {boiler: person}
    seen: Sea water steams in six lead pans above the tideline. <boiler> is feeding the fires with pieces of a carved bed.
    twists:
      - cast: {t: settlement}
        truth: The pans are <boiler.first>'s for as long as the fires never go out, and they have burned for ninety years. The landlord has now closed the common to fuel gatherers. The furniture will last two days. A cartload of anything burnable from <t> earns the family's friendship and the landlord's enmity.
        says: They've gone mad at the salt pans <here.way>, burning their own beds.
        fact: <boiler> loses the pans if the fires die.
      - tone: grim
        cast: {g: group smuggler, r: resident}
        truth: The bed came ashore last week with a woman tied to it, alive. She is asleep in the hut, has <coins 90> in rings, and asks for a cousin, <r> of <r.home>. <boiler.first> is burning the evidence, because <g> threw her overboard for her inheritance, and are searching the shore to make sure.
  - name: Oyster beds
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {warden: person}
    seen: Stakes mark out the mud at low tide. <warden> watches over them from a chair on twelve-foot legs.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <warden.first> has learned to grow pearls by slipping grit into the shells, and has thirty, worth <coins 10> each so long as nobody knows. A stranger must sell them in <t>, with a story about a sea cave, for a fifth. The buyer will want to see the cave.
      - cast: {g: group poacher}
        truth: At every spring tide <g> come over the mud on sledges and strip a bed. <warden.first> will lose the post at the next theft, and knows a way across the flats that nobody else does. Anyone who leaves the staked path must <save dex> or stick fast, with the tide due in twenty minutes.
        says: The watchman <here.way> is selling oysters on the sly. The beds are half bare.
        fact: Thieves are stripping them, and <warden> wants them caught.
      - tone: grim
        cast: {r: resident}
        truth: The oysters have turned poisonous, and eaters must <save con> or be helpless for two days. <warden.first> is guarding people from them. Last night a barrel was stolen, by a cook engaged for a naming feast at the house of <r> in <r.home>. The old and the small will die of it.
        secret: A dyer's drain, hidden under weed, stains the mud green. Its owner knows, and has had one warden drowned.
  - name: Tide stakes
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {mate: person, g: group pirate}
    seen: <mate> is chained to a post below the tideline, with weed on it higher than <mate.his> head. Up the beach, <g> sit by a longboat and wait.
    twists:
      - truth: <mate.first> opened the hatches and let thirty slaves swim for it. The sentence is one tide, which will cover <mate.him> in two hours. The chain takes <thief locks> or <term force>. The guards drew lots for this, hate it, and would accept <price 40> or a good excuse. The thirty are hiding along the shore, and would follow their rescuer anywhere.
        says: There's a post on the sands <here.way> where ships leave people for the tide. It's in use.
        fact: True. <mate> is chained to it for freeing slaves.
      - cast: {t: settlement}
        truth: They have drowned <mate.first> at every tide for nine days, and each ebb finds <mate.him> coughing and alive. <mate.he> gave the ship's boy to the sea in exchange for a charm, and it does nothing for the pain. <mate.he> begs to be freed, and tells of <coins 150> lodged at <t>. The crew want only the boy back.
        secret: The charm is a caul, sewn under the skin of <mate.first>'s arm. Thrown to the waves it returns the boy; kept, it saves its bearer from drowning.
  - name: Unlaunched ship
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {wright: person}
    seen: A finished ship stands on the stocks, grey with age, a hundred yards from the sea. <wright> is repainting the name.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <wright.first> swore that <r> of <r.home> should launch her, and then they quarrelled, years ago, over her name. Whoever gets the two of them onto this beach with a bottle may borrow the ship for a season.
        says: There's a whole ship <here.way> that's never been wet. You could have her for an apology, I reckon.
        fact: True. <wright> is waiting on an old quarrel.
      - tone: wondrous
        cast: {d: dungeon}
        truth: She was built to a pattern that <wright.first> dreamed, for a sea that lies beyond this one, and gulls will not perch on her. She lacks only a rudder pin of metal that has never seen the sun. Any ten pounds of bronze from <d>, brought covered, will do. Then she slides down by herself and sails up the path of the moon. She will first set her helpers ashore on any coast that they name.
        secret: <wright.first> never turns to face the water, and does not mean to go. The berth is anyone's.
  - name: Quarantine beach
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {officer: person, g: group soldier}
    seen: Thirty passengers camp on the sand inside a rope, watched by <g>. <officer> passes bread in on a pole.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Their thirty days start again whenever anyone sneezes, and <officer.first> sells them their food. It has been seven months. They offer <coins 130> to whoever brings a physician's certificate from <t>, or any paper that looks like one.
        secret: <officer.first> carries a pepper mill, and always stands upwind on the twenty-ninth day.
        says: There's a plague ship's people on the beach <here.way>. Shocking cases. They've been dying since last year.
        fact: False. They are well, and <officer> profits by keeping them.
      - tone: grim
        cast: {r: resident}
        truth: The fever is real, and last night's count was one short. The missing man has a spotted neck and an introduction to <r> in <r.home>. If he is not brought back, <officer.first> has orders to burn the camp with the rest inside. Anyone who touches him must <save con> or sicken within a week.
  - name: Stilt village
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {elder: person}
    seen: Nine houses stand on piles out in the lake. The walkway has been taken up, and <elder> does business by basket and line.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: They took it up for fear of <l>, and have not set foot on land for a year. Their barley stands ripe on the bank, and they have buried two infants in the lake for want of it. Reaping would take three days, under guard. <elder.first> has nothing to give but a dugout canoe.
        says: The lake people <here.way> have some sickness, and won't come ashore.
        fact: They are only starving, and afraid of <l>.
      - tone: wry
        cast: {t: settlement}
        truth: No writ runs on the water, and every household is wanted for debt in <t>. A bed costs <price 3> a night and is safe from the law. But the lake is dropping, and the end house will be on land in a month. Whoever moves it has a bed here for life.
        secret: Fresh spade marks show at the lake's edge. The creditors have hired a man to drain this bay.
  - name: Cormorant fisher
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {fisher: person}
    seen: Eight cormorants with rings round their necks line the side of a skiff. <fisher> is holding something up to the light.
    twists:
      - tone: wondrous
        cast: {a: age}
        truth: One bird has begun bringing up gold of <a>, from a street fifty feet down where the lamps are still lit. <fisher.first> cannot swim, and offers half. Each dive recovers <coins 40>, up to six times, and the diver must <save con> or be hauled up with <damage 1d6>.
        says: There's a fisher on the lake <here.way> paying in old gold. Robbed a grave, I'd say.
        fact: One of <fisher>'s birds has found a drowned town.
      - tone: wry
        cast: {r: resident}
        truth: <r> of <r.home> threw a ring into the lake in a temper, and now wants it back. The birds have found five rings so far, all thrown from the same rock. <fisher.first> needs someone to take them round tactfully.
        secret: All five are engraved with love from the same man, and the dates overlap.
  - name: Island prisoner
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {rower: person, lady: person she}
    seen: A one-roomed tower stands on a rock in the lake. <rower> is loading a boat with bread, candles and ink.
    twists:
      - tone: grim
        cast: {t: settlement, c: creature soldier}
        truth: <lady> was shut up there by her brother, who has her estate. She has written to <t.ruler> in <t> every week, and every letter is under the floor of the boat. <rower.first>, <c>, has been her gaoler for eight years, loves her, and will fight to keep things as they are.
        says: There's a madwoman kept in the tower on the lake, <here.way>, for her own good.
        fact: <lady> is sane. Her brother keeps her there.
      - tone: wry
        cast: {d: dungeon}
        truth: <lady> moved there to finish a history of <d>, and has been rescued four times. <rower.first> is paid to discourage heroes. She gives <coins 20> for each inscription copied from the place, and drops things on anyone who brings a rope.
      - tone: wry
        truth: <lady> escaped three years ago. <rower.first> would hang for it, and so rows out daily, eats the bread and writes her letters home. Her mother is coming to visit. <rower.he> needs someone who can look like a changed woman for an hour.
        secret: The mother's replies, kept in the boat, drop hints. She arranged the escape, and enjoys the letters.
  - name: Reed cutters
    tone: plain
    needs: [shore]
    never: [glacier, tundra, mountains]
    cast: {cutter: person}
    seen: Lanes have been cut through lakeside reeds twice a man's height. <cutter> sits at the entrance, with balls of string for those who go in.
    twists:
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: A tax assessor from <t> went in nine days ago, and the cutters keep changing the lanes. They leave him bread. His employer has sent <g> to burn the beds tomorrow. <cutter.first> wants someone to go in, rescue him, and ask a low assessment as the reward.
        says: The reeds <here.way> are haunted. You can hear something wailing about arrears.
        fact: It is a live tax assessor. <cutter>'s people are keeping him lost.
      - tone: grim
        cast: {l: lair raider}
        truth: At the centre, on rafts, are the children and old people of nine farms, hidden from <l>. Yesterday a visitor asked many questions and did not return his string. The reeds are dry enough to burn, and he is half a day from the raiders. He is limping, and is <cutter.first>'s own brother.

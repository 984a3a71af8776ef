situations:
  - name: Dropped prey
    tone: plain
    where: [open, high]
    never: [farmland, islet]
    seen: A dead horse, still saddled, lies on top of a tall rock where no horse could climb. Its saddlebags bulge.
    twists:
      - tone: grim
        cast: {terror: great-lair man-eater, town: settlement}
        truth: It was cached by <terror>, which returns on a 1 in 6 for each turn spent here. The climb takes <thief climb>. The bags hold <coins 200>, a season's wages for the herders of <town>. The rider's legs are still in the stirrups. A poisoned horse would be eaten without suspicion.
        says: A pay rider's horse bolted up a rock <here.way>, and the money's there for the taking.
        fact: It was put there by <terror>, which is coming back.
      - tone: wry
        cast: {who: person, local: resident}
        truth: The rider, <who>, is alive underneath it. <who.he> bought flying ointment from <local> of <local.home>, and it wore off. Half a pot remains, enough to lift one person for 1d6 minutes, and gives no warning when it fails. <who.first> would trade it for a rope.
  - name: Leech pool
    tone: plain
    where: [wet]
    never: [cold]
    seen: A clear pool has gold coins scattered over its bed. A deer lies at the edge, flat as a glove.
    twists:
      - tone: grim
        cast: {band: group giant leech, town: settlement}
        truth: The black stones among the coins are <band>. There is <coins 160>, and a wader gathers a fifth of it a round. A fresh carcass thrown in keeps them busy for three rounds. Under the bank lie the skins of two children from <town>, with their fists still closed on coins.
        says: There's a wishing pool <here.way>, with gold in it, and only knee deep.
        fact: Giant leeches lie among the coins.
      - tone: wry
        cast: {one: creature giant leech, dungeon: dungeon}
        truth: The only tenant, <one>, has drunk from so many scholars that it talks. It draws out any poison or curse, with <damage 1d6> of blood, and keeps a memory as its fee. It has one of the first three rooms of <dungeon>, to put into a willing arm. The coins are gilt lead, left by patients.
  - name: Serpent knot
    tone: wondrous
    never: [cold, glacier]
    seen: Hundreds of snakes are wound into one hissing ball, waist high. A bead of bright glass is forming on top, out of their froth.
    twists:
      - cast: {band: group viper, town: settlement}
        truth: The bead is finished at dusk, once in a hundred years, and whoever holds it in the mouth understands the speech of everything that creeps. It must be caught in a cloak as they toss it up, with <check dex>; then <band> pursue for a mile. An old woman of <town> saw the last one made, and missed her catch.
        says: The snakes are breeding <here.way>, in one great knot. Somebody should take a torch to it.
        fact: They are making a magic bead, and will chase a thief.
      - cast: {who: person}
        truth: They are keeping someone warm. <who> once spared a snake, and now lies in the middle of the ball with a fever, held up off the cold ground, dreaming their dreams. They part for anyone bringing medicine or milk. Helpers are never bitten by a snake again.
        secret: A hand shows at the bottom, and its pulse can be seen beating.
  - name: Goblin lament
    tone: grim
    where: [open, high]
    never: [farmland, islet]
    cast: {band: group goblin}
    seen: Round a pit, with ash on their heads, sit <band>. They are lowering bread on a rope, and it comes up untouched.
    twists:
      - cast: {town: settlement, prize: valuable}
        truth: Their young were hiding in a burrow below when hunters from <town> fired it and broke in the roof. Four are alive, behind a slab that takes <term force>, and have air for a day. The goblins have worn their fingers to the bone on it, and have laid <prize> on the ground for anyone stronger. If the young die, the hunters' houses burn.
        says: We smoked out a nest of goblins <here.way>, and now they howl all night. Somebody should finish it.
        fact: Half true. Their young are trapped alive.
      - cast: {lair: lair}
        truth: Their chief went down after <coins 170> in old grave gold, and something now answers in his voice, asking for meat and a longer rope. It cannot climb without one. For help in filling the pit, a day's work, they tell the number and habits of <lair>.
        secret: It is a thing of roots and teeth, and bites for <damage 2d6> at anyone lowered. It sleeps for an hour after a goat.
  - name: Ivory hollow
    tone: plain
    where: [open, high, wooded]
    never: [tropical, arid, farmland, islet]
    seen: Great tusked skeletons lie in a hollow, dozens of them, all facing one way. Fresh branches have been laid over the newest.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The herd has come here to die since the ice left. Six sound tusks <term heavy> remain, worth <coins 90> each. The living herd visits monthly, counts them, and follows the scent of any that are missing to whatever town they were sold in. <town> lost six houses that way once, and buys no ivory.
        says: There's ivory lying in heaps <here.way>, and the beasts it came from are long gone.
        fact: Their herd is alive, and comes after it.
      - tone: grim
        cast: {mark: landmark, local: person, home: settlement}
        truth: They all face <mark>, and any creature that lies down here facing the same way dies painlessly in its sleep. <local> of <home> is sitting among them, not yet lying down, with a letter that <local.he> would like taken home. Company might change the letter.
  - name: Stag with candles
    tone: plain
    where: [wooded, high]
    never: [islet, badlands]
    seen: A white stag stands at the edge of sight, with a small flame on each tine. It waits whenever the party falls behind.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement}
        truth: It leads to <who>, who is pinned under a rockfall a mile off and will last until dawn. It has done this since before there were roads, and each flame is someone that it reached in time. Afterwards it bows, and one more tine is alight; whoever touches that carries a light in their palm for a year. Anyone who shoots at the stag can light no fire until they have carried a lit candle from <town> to this spot.
        says: If you see the stag with the lights, <here.way>, run. It's always about when somebody's hurt.
        fact: Half true. It leads rescuers to the injured.
      - tone: wry
        cast: {lair: lair talks raider}
        truth: The candles are tied on. <lair> raised it from a fawn, and it brings them travellers in return for oats. It can be bought with better oats, and will then lead the party in by the way that is not watched.
        secret: There is wax on its ears, and the mark of a halter.
  - name: Mole hills
    tone: plain
    where: [open, wooded]
    needs: [settled]
    never: [tundra, islet]
    seen: Molehills as tall as haystacks run in a line across the land. Things glint in the fresh earth.
    twists:
      - tone: wry
        cast: {band: group mouldwarp, town: settlement}
        truth: Below, <band> are tunnelling through an old cemetery and throwing out the rubbish. Each hill yields <coins 15> to a sieve, and there are twelve. The line is heading for the well at <town>, and they would turn aside for a barrel of worms.
        says: The dead are getting out of their graves <here.way>, and throwing away their spoons.
        fact: It is giant moles, and their tunnel is heading for the well of <town>.
      - cast: {lair: lair}
        truth: The digger has moved on, and its tunnel runs, at a crawl, to within a hundred paces of <lair.place>. Crawling it takes two days, unseen by anything. Anyone in metal armour must <save dex> halfway or bring down the roof for <damage 2d6>.
  - name: Lioness at the grave
    tone: grim
    where: [open, dry, high]
    never: [cold, islet, mountains]
    cast: {one: creature lion}
    seen: On a long heap of stones lies <one>, elderly and thin. A herder's staff is planted at one end, hung with a collar.
    twists:
      - cast: {town: settlement}
        truth: She was reared by the herder buried here, and has kept scavengers off him for a month without eating. She follows whoever carries his staff, and fights for that person, but will live only a year. Hunters from <town> are coming for the skin, worth <coins 60>.
        says: A lion killed the old herder <here.way>, by <here.landmark>, and now it's sitting on him.
        fact: False. He died in his sleep, and she is mourning.
      - cast: {town: settlement}
        truth: Her cubs are in a hollow under the stones, with the herder's bones and purse (<coins 90>). She has a spearhead in her hip, and can catch nothing now but children from <town>. She has taken two, and the fathers are coming with nets and fire. The cubs could be tamed.
        secret: With the spearhead drawn, by <check dex> while she feeds, she goes back to wild game.
  - name: Bat tide
    tone: plain
    where: [high, wooded]
    seen: At dusk a rope of bats an hour long unwinds from a crack in the ground. The stink makes the eyes water.
    twists:
      - cast: {town: settlement, prize: valuable}
        truth: The floor is twelve feet deep in droppings, which farmers in <town> buy at <coins 5> a sack. A flame sets off the air for <damage 3d6>. A man who sank last year had <prize> on him, and his hat marks the place.
        says: There's a fire-devil in the bat cave <here.way>. It took a man last year, torch and all.
        fact: The air is explosive. His valuables are still there.
      - tone: wry
        cast: {band: group giant bat, dungeon: dungeon}
        truth: Last out are <band>, each with a tiny saddle. Their riders died of a cold. They carry anyone as light as a halfling, and go by habit to the entrance of <dungeon>, wait an hour, and come back.
      - tone: grim
        truth: They are fleeing. A grey arm thirty feet long comes up behind them each dusk. The boots of those whom it has eaten stand in a row on a ledge inside. One pair holds <coins 150>. Anyone still there at full dark must <save dex> or be drawn in, for <damage 2d6> a round until someone wounds the arm.
        secret: It takes only the shod. The barefoot are felt all over, slowly, and put back.
  - name: Gargoyle's leave
    tone: wry
    never: [glacier, wet]
    cast: {one: creature gargoyle}
    seen: On a low boulder, in the attitude proper to a cathedral, crouches <one>. It has a bundle on a stick.
    twists:
      - cast: {town: settlement, dungeon: dungeon}
        truth: Its building fell down, and it is looking for another. It will guard any roof that the party own, or carry them one at a time over a wall, in return for an introduction in <town>. It has perched over the entrance of <dungeon>, and can describe all who live there.
        says: There's a new carving on the rock <here.way>, and it asked me if we had a church with a vacancy.
        fact: True. It is a gargoyle out of work.
      - cast: {town: settlement}
        truth: It has run off from a shrine near <town> with the poor box, <coins 110>. The sexton is on his way with a net, and no plan. It cannot move while water is running through it, so a bucket makes an arrest.
        secret: "It fled from what it heard through the vestry window: the priest has sold the real plate and means to burn the place."
  - name: Hibernating heap
    tone: wry
    climates: [temperate, cold]
    where: [wooded, high]
    seen: A mound of leaves as big as a cottage rises and falls. A sword hilt, a boot and the corner of a chest stick out of it.
    twists:
      - cast: {one: creature bear, dungeon: dungeon}
        truth: "It is the bed of <one>, which has raked in a whole abandoned camp. Each thing drawn out takes <thief sneak>: first the sword, then a map to <dungeon>, then the chest, with <coins 190>, which is its pillow."
        says: There's a heap of leaves <here.way> with a good chest in it, and nobody about. Just a sort of rumbling.
        fact: A bear is asleep on the chest.
      - cast: {local: person, home: settlement}
        truth: Under it sleep all five of a company of adventurers, and a hedgehog. They ate its nuts three years ago, and wake only if given mustard or ducked. One is the spouse of <local> of <home>, who remarries next week. Their chest holds <coins 120> and three nuts.
  - name: Kelpie's bridle
    tone: grim
    climates: [temperate, cold]
    where: [wet]
    seen: A fine black horse, dripping wet, is harnessed to a sledge of building stone. Its bridle is silver, and it is weeping with rage.
    twists:
      - cast: {one: creature kelpie, local: resident, prize: valuable}
        truth: It is <one>, enslaved by <local> of <local.home> to build a house. It promises <prize> from its pool to whoever slips the bridle, and pays. Then it goes to the house, where there are three small children. The bridle (<coins 100>) masters any horse-shaped thing.
        says: Somebody's getting their stone hauled very cheap, <here.way>. I'd not let the children pat that horse.
        fact: True. It is a captive kelpie.
      - cast: {one: creature kelpie}
        truth: The harness is weed and the load is bait. It is <one>, which has found that kind people will touch a suffering animal sooner than a handsome one. Its pool, ten yards off, holds <coins 140> and what is left of six who stopped to help.
        secret: The sledge has left no track, and the hoofprints point backwards.
  - name: Swarm of keys
    tone: wry
    never: [wet]
    seen: Hundreds of iron keys hang in a cluster from an overhang, like bees. Now and then one flies off and comes back.
    twists:
      - cast: {dungeon: dungeon}
        truth: They are wild, and feed on rust. One can be netted with <check dex>, and will open any one lock before escaping. A miss rouses the swarm, for <damage 1d6> and every buckle undone. Three would be handy in <dungeon>.
        says: If you've lost a key, it's gone <here.way>, with the others.
        fact: True. They swarm there, and one can be caught.
      - cast: {town: settlement}
        truth: The queen is gold, worth <coins 150>, and the swarm follows her. They have been visiting <town> by night, and every door there stands open each morning. A servant has been blamed, and locked up, repeatedly. Smoke makes them drowsy.
      - truth: They have built a comb of locks, and it drips a thin gold oil. One flask opens any lock or frees any hinge, three times, and sells for <coins 90>. Robbing them costs <damage 1d6>, and for a week every door that the thief passes locks itself.
        secret: They ignore anyone who is hung with enough keys to jingle like one of themselves.
  - name: Wounded man-eater
    tone: plain
    never: [islet]
    seen: A trail of dark blood, a day old, leads under a tilted slab. Something in there is breathing badly.
    twists:
      - tone: grim
        cast: {lair: lair man-eater, town: settlement}
        truth: It is one of <lair>, driven out by the rest with a wound that will not close, and too weak to fight. Fed and bound up, it limps home to take revenge, and kills or maims one of the others. It learns nothing from the kindness, and once healed goes back to taking people from <town>.
        says: One of the man-eaters has crawled off to die <here.way>. That's one less.
        fact: It might live, and hates the rest at <lair.place>.
      - tone: wry
        cast: {who: person, terror: great-lair man-eater}
        truth: It is <who>, sewn into a stinking hide, who has been robbing travellers in the guise of a monster and has met a real one. For a stretcher <who.he> trades the costume, and the news that <terror> hunts here at dusk. It is late afternoon.
        secret: The paw prints beside the blood are all from the same left foot.
  - name: Nest of swords
    tone: wondrous
    where: [high, wooded]
    seen: A nest ten feet across has been woven from swords, scythes and spits. It sits on a pinnacle, and rings in the wind.
    twists:
      - cast: {item: item}
        truth: The builder lies dead beneath it, a bird of iron sixty feet across, rusting into the turf. It gleaned its nest from a thousand years of battlefields. The climb takes <thief climb>, and a slip costs <damage 2d6>. Twelve blades are sound, and <item> is tucked in the lining. Unless it is unpicked from the top, the whole nest falls, and the climber with it.
        says: There's a robbers' armoury on top of a rock <here.way>. You can hear them sharpening.
        fact: It is an old nest, woven from blades, ringing in the wind.
      - cast: {terror: great-lair man-eater}
        truth: Three chicks with iron feathers are starving in it, their mother having been eaten by <terror>. They eat nails. Hand-reared for a month, they fly, ringing like struck anvils, and one will come back each spring to drop a feather that makes a dagger no armour turns (<attack +1>). Handling them costs <damage 1> a day.
  - name: Breathing hole
    tone: plain
    never: [wet, glacier, islet]
    seen: A hole the size of a barrel blows warm air for a minute, then sucks for a minute. The plants round it bow in and out.
    twists:
      - tone: wry
        cast: {dungeon: dungeon}
        truth: It is the far end of a cave, and on the outward breath carries the sounds from the entrance of <dungeon>, miles away. Smoke fed in on the inward breath comes out there, and would draw off any watchers for an hour.
        says: There's a giant asleep under the ground <here.way>, by <here.landmark>. He's had two of my hats.
        fact: False. It is a draught from the mouth of <dungeon>.
      - tone: wondrous
        cast: {town: settlement}
        truth: Something a mile long is asleep below, and the country has grown over it. A rope's length down, its nostril is crusted with amber, worth <coins 50> a lump. Each of the six lumps risks stirring it, on a 1 in 6, which throws the miner out for <damage 3d6> and cracks walls in <town>.
        secret: The walls are soft, and have a pulse, once an hour. With a greased chisel, stirring it takes two such rolls running.
  - name: Floating island
    tone: plain
    where: [marsh, swamp]
    seen: An acre of turf, with three trees on it, drifts about a mere with the wind. A ring is set in one end.
    twists:
      - cast: {town: settlement}
        truth: It can be poled, and follows the channels as far as the water goes. Nothing that hunts by scent can find a camp on it. A smuggler's keg under the middle tree holds <coins 130>, and a list of customers in <town>.
        says: There's an island <here.way> that's the back of a great fish. It's never where you left it.
        fact: It is floating turf, and makes a safe camp.
      - tone: grim
        cast: {local: person, home: settlement}
        truth: It is a lid. The ring once held it over a hole in the mere's bed, from which a fever now rises each night and drifts to <home>. Towing it back takes a day, and each hauler must <save con> or shake for a week. Nine have died there so far, and none is left fit to haul.
        secret: The cut mooring rope is new, and of a kind sold by <local>, who also sells fever powders.
  - name: Lightning field
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A bare rise is stuck all over with tubes of fused glass. Hair lifts here, and buckles hum.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: "Lightning strikes every few minutes, at whoever wears the most metal: <save dex> or take <damage 3d6>. One tube in ten still has its bolt inside, and does the same when thrown. A naked searcher finds 1d3 in an hour. One would be a fair answer to <terror>."
        says: The gods hate that rise <here.way>. They'll strike anyone who sets foot on it.
        fact: The lightning goes for metal, and leaves live bolts in the ground.
      - tone: wondrous
        cast: {lair: lair}
        truth: It is all aimed at one spot, where a man who once insulted the sky is buried in a copper coffin with <coins 270>. That was three thousand years ago, and the sky has not finished. There are ten quiet minutes after each stroke, and the digging takes thirty. The lightning follows the body, wherever it is left; <lair.place>, for instance.
      - tone: wry
        cast: {one: creature empty armour, mark: landmark}
        truth: On the summit stands <one>, which is struck every few minutes and lives on it. It longs to see <mark>, but runs down within a mile. Whoever carries it there may wear it afterwards, and its first blow in each fight does an extra <damage 1d6>.
  - name: Quaking ground
    tone: plain
    where: [wet]
    never: [islet]
    seen: A lawn of brilliant green lies perfectly level between the tussocks. In the middle stands a laden mule, up to its knees, not moving.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The mule is standing on its owner's shoulders. Anyone walking out must <save dex> or sink in three rounds; crawling on a shield is safe. The packs hold <coins 120> in dyes, consigned to <local> of <home>, who gives a third for their return.
        says: There's a holy mule <here.way> that stands on the bog and doesn't sink.
        fact: Its drowned owner is underneath. The packs are full.
      - cast: {lair: lair}
        truth: The mule knows a causeway just under the surface, and walks it for any titbit. The causeway runs on for miles, unguessed, and brings a party unseen towards <lair.place>. Whoever strays a yard must <save dex> or lose their boots and pack.
        secret: White flowers grow only over the stones, so the mule is not really needed.
  - name: Singing sands
    tone: plain
    where: [open, high, dry]
    never: [farmland, tundra, salt-flat, islet]
    seen: A slope of fine white sand booms like an organ when anything slides on it. The note goes on for a full minute.
    twists:
      - tone: wry
        cast: {terror: great-lair, town: settlement}
        truth: The note carries for miles, and <terror> cannot abide it, leaving home for a day to get away. People from <town> used to come and sledge while others robbed the lair. The last time, the sliders stopped for lunch.
        says: The white hill <here.way> sings if you slide down it. It used to be a job, that.
        fact: True. The noise drives off <terror>.
      - tone: wondrous
        truth: "The sand is repeating the bells of a caravan that it buried, and each slide uncovers a little more: sixty beasts, still in line, dried light as paper. Ten slides bare a chest with <coins 240>, but on each, a 1 in 6 brings down the whole slope, and the slider must <save str> or be buried, with three rounds to be found."
        secret: The note drops just before a collapse. A slider on a rope is always found.
  - name: Petrifying spring
    tone: plain
    where: [high, wooded]
    seen: Water drips over a ledge onto a row of hanging hats, boots and toys, all turned to stone. One shape is as large as a person.
    twists:
      - tone: wry
        cast: {who: person, town: settlement}
        truth: A night's dripping gives a cloth garment the strength of mail, and twice the weight. The large shape is <who>, who fell asleep waiting, and is alive inside the crust. Chipping <who.him> out takes <check dex>; the family in <town> have already ordered a plinth.
        says: Hang your shirt at the dripping well <here.way>, and it'll turn a spear. Don't wait with it.
        fact: True. It turns things to stone overnight.
      - tone: grim
        cast: {local: resident}
        truth: The large shape is a murdered carrier, hidden in plain view by <local> of <local.home>. His satchel, with <coins 180>, is stone only on the outside. The murderer visits weekly to see if the face has blurred yet.
        secret: A knife hilt stands out between its shoulders, with a maker's mark still legible.
  - name: Star stone
    tone: plain
    seen: A furrow a quarter of a mile long ends at a pitted black lump, as big as a loaf. Frost surrounds it in all weathers.
    twists:
      - cast: {town: settlement, rivals: party}
        truth: It is sky iron <term heavy>, and a smith in <town> could make two blades from it that wound ghosts. It burns bare hands for <damage 1d4>. <rivals> saw it fall too, and are an hour behind with a barrow.
        says: A star came down <here.way>, and it's solid silver.
        fact: It is sky iron, and others are after it.
      - tone: wondrous
        cast: {mark: landmark}
        truth: It is a live star, shaken loose, and very young. It gives light like a torch, and at night it turns towards a gap in the sky. Thrown upward at <mark> on a clear night, it rises; afterwards its friends can always find north, even underground. An alchemist is on its track, with a crucible.
  - name: Dead air
    tone: grim
    where: [high, open, wooded]
    never: [badlands]
    seen: A green hollow is littered with dead birds, hares and one dead man, none of them marked. No flies have come.
    twists:
      - cast: {prize: valuable, town: settlement}
        truth: Bad air lies in it, knee deep at the rim and ten feet deep in the middle. Anyone breathing it must <save con> each round or drop. He carries <prize> and a letter warning <town.ruler> of <town> about this very place. A lowered candle shows the level.
        says: Nothing that goes into the dell <here.way> comes out, and there's not a mark on them. It's a basilisk.
        fact: False. It is bad air, and a held breath beats it.
      - cast: {lair: lair}
        truth: Bad air lies waist deep here, and kills in a minute. It can be scooped into skins, and poured out again downhill. Ten skins would put out every fire and fell every sleeper in a low room. The dead man's notes show that he meant it for <lair>.
        secret: He knelt to look at one of the birds. Anyone who stays standing is safe in the shallows.
  - name: Amber seep
    tone: plain
    climates: [temperate, cold]
    where: [wooded]
    seen: Golden resin has run from a split tree for centuries, and set in a mound taller than a man. There are shapes in it.
    twists:
      - tone: wondrous
        cast: {age: age, mark: landmark}
        truth: The largest is a messenger of <age>, in mid-stride. Melted out, he gasps that the enemy are at <mark>, and runs on towards a city that is gone. Whoever keeps up sees it round him as he goes, gates and gardens, until he falls. His satchel holds <coins 60>. Left whole, with him in it, the amber would fetch <coins 200>.
        says: There's a dead man in the amber <here.way>, caught running.
        fact: He is alive, and still has his message.
      - tone: grim
        cast: {one: creature giant centipede, town: settlement}
        truth: Lumps worth <coins 40> can be cut at one an hour, up to eight. After the fifth, what is left is too thin to hold <one>, of a kind that once emptied this country. It is carrying eggs, and makes for <town>, where they hatch in a month.
        secret: Its feelers have moved between one look and the next.
  - name: Tidal stair
    tone: wondrous
    needs: [coast]
    never: [glacier]
    seen: At low water, steps appear in the shore, going down between two walls of sea that stand up by themselves.
    twists:
      - truth: They stay open for fifty minutes, and it is twenty to the bottom, where a wreck lies on dry sand. Each five minutes aboard yields <coins 70>. Anyone late must <save con> or drown, and is washed up at dawn either way.
        secret: The ship's sand glass still runs, and shows exactly how long is left.
        says: The sea opens <here.way> at low tide, and stays open till the flood.
        fact: It stays open for less than an hour. There is a wreck at the bottom.
      - cast: {band: group merrow, local: resident}
        truth: At the bottom <band> hold a market, through the wall of water, with their towers glimmering behind them. They long for things made with fire, and will sit for an hour looking at a candle. For ten glass bottles they part with a drowned sailor's soul in a pot, which <local> of <local.home> would know for a brother's.

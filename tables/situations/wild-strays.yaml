situations:
  - name: Dropped prey
    tone: plain
    where: [open, high]
    never: [farmland, islet]
    seen: A dead horse, still saddled, lies on top of a tall rock where no horse could climb. Its saddlebags bulge.
    twists:
      - tone: grim
        cast: {terror: great-lair man-eater, town: settlement}
        truth: The horse was left here to eat later by <terror>, which returns on a 1 in 6 for each turn spent here. The climb takes <thief climb>. The bags hold <coins 200>, a season's wages for the herders of <town>. The rider's legs are still in the stirrups. If the carcass were poisoned, the creature would eat it without suspicion.
        says: A pay rider's horse bolted up a rock <here.way>, and the money's there for the taking.
        fact: It was put there by <terror>, which is coming back.
        outcomes:
          - {when: 'The horse is poisoned, and eaten', now: 'A great carcass lies at the foot of the rock, ringed with dead crows. Herders from <town.name> graze here again, and have buried what there was of the rider.', effects: {clear: <terror>}}
          - {when: The bags are taken, now: 'The horse is gone, and the rock is scored with claws. The herders of <town.name> know their pay bags by sight, and <terror.who> has the scent of whoever climbed.'}
      - tone: wry
        cast: {who: person, local: resident}
        truth: The rider, <who>, is alive underneath it. <who.he> bought flying ointment from <local> of <local.home>, and it wore off. Half a pot remains, enough to lift one person for 1d6 minutes, and gives no warning when it fails. <who.first> would trade it for a rope.
        outcomes:
          - {when: The rider is got down, now: 'Only the horse is left, and is becoming a landmark. <who> camps below, waiting for the saddle to drop, and wants witnesses for a word with <local>.'}
  - name: Leech pool
    tone: plain
    where: [wet]
    never: [cold]
    seen: A clear pool has gold coins scattered over its bed. A dead deer lies at the edge, shrunken to skin and bone.
    twists:
      - tone: grim
        cast: {band: group giant leech, town: settlement}
        truth: The black stones among the coins are <band>. There is <coins 160>, and a wader gathers a fifth of it a round. A fresh carcass thrown in keeps them busy for three rounds. Under the bank lie the skins of two children from <town>, with their fists still closed on coins.
        says: There's a wishing pool <here.way>, with gold in it, and only knee deep.
        fact: Giant leeches lie among the coins.
        outcomes:
          - {when: The leeches are killed, now: 'The pool is empty of coins and full of frogs. Two small graves lie on the bank, and the parents, in <town.name>, keep a bed for the party.'}
          - {when: 'The gold is snatched, and the leeches left', now: 'A few coins still glint among the black stones, and the tale of the party''s luck has reached <town.name>. There are small footprints on the bank.'}
      - tone: wry
        cast: {one: creature giant leech, dungeon: dungeon}
        truth: The only tenant, <one>, has drunk from so many scholars that it talks. It draws out any poison or curse, with <damage 1d6> of blood, and keeps a memory as its fee. It has one of the first three rooms of <dungeon>, to put into a willing arm. The coins are gilt lead, left by patients.
        outcomes:
          - {when: A memory is traded, now: 'The leech now has something of the party''s, and quotes it to other patients. It still draws poisons and curses, and greets the donor as an old schoolfellow.'}
          - {when: The leech is killed, now: 'The pool is cloudy, and anyone who drinks from it remembers a little grammar. Patients still come a long way, and ask who did it.'}
  - name: Serpent knot
    tone: wondrous
    never: [cold, glacier]
    seen: Hundreds of snakes are wound into one hissing ball, waist high. A bead of bright glass is forming on top, out of their froth.
    twists:
      - cast: {band: group viper, town: settlement}
        truth: The snakes make one bead in a hundred years, and will finish it <due>. Whoever holds it in the mouth understands the speech of everything that creeps. It must be caught in a cloak as they toss it up, with <check dex>; then <band> pursue for a mile. An old woman of <town> saw the last one made, and missed her catch.
        says: The snakes are breeding <here.way>, in one great knot. Somebody should take a torch to it.
        fact: They are making a magic bead, and will chase a thief.
        deadline: {days: 3, now: 'The knot has come undone, leaving a ring of cast skins. One viper carries the bead in its mouth, and all creeping things make way for it.'}
        outcomes:
          - {when: The bead is caught, now: 'The grass is pressed flat in a ring. Snakes lift their heads as the catcher passes, and an old woman of <town.name> begs to hold the bead just once.'}
          - {when: The catch is missed, now: 'The bead broke on a stone, and the snakes are gone. Whoever lies with an ear to that stone hears the ants and worms talking, and learns what is buried nearby.'}
      - cast: {who: person}
        truth: The snakes are sheltering a friend. <who> once spared a snake, and now lies in the middle of the ball with a fever, held up off the cold ground, dreaming their dreams. They part for anyone bringing medicine or milk. Helpers are never bitten by a snake again.
        secret: A hand shows at the bottom, and its pulse can be seen beating.
        outcomes:
          - {when: The fever is cured, now: '<who> lives here in a hut with no door, and snakes sleep in the thatch. <who.he> still shares their dreams, and can say what lies in any hole near by.'}
          - {when: The snakes are driven off, now: '<who> died of the cold ground, and the snakes have wound themselves over the grave. Every snake in <region> knows who scattered them.', effects: {kill: <who>}}
  - name: Goblin lament
    tone: grim
    where: [open, high]
    never: [farmland, islet]
    cast: {band: group goblin}
    seen: Round a pit, with ash on their heads, sit <band>. They are lowering bread on a rope, and it comes up untouched.
    twists:
      - cast: {town: settlement, prize: valuable}
        truth: The goblins' young were hiding in a burrow below when hunters from <town> fired it and broke in the roof. Four are alive, behind a slab that takes <term force>, and have air for <due.left>. The goblins have worn their fingers to the bone on it, and have laid <prize> on the ground for anyone stronger. If the young die, the goblins will burn the hunters' houses.
        says: We smoked out a nest of goblins <here.way>, and now they howl all night. Somebody should finish it.
        fact: Half true. Their young are trapped alive.
        deadline: {days: 2, now: 'The pit is filled, and four loaves lie on it. The goblins have washed off the ash, and go to <town.name> by night with fire pots, one house at a time.', news: 'Hunters'' houses are being burnt in <town.name>, with the doors wedged.'}
        outcomes:
          - {when: The young are got out, now: 'The goblins have dug a new burrow, and four small ones wear the party''s likeness on strings. They will guide, warn or hide their rescuers, and leave <town.name> alone.'}
          - {when: The mourners are killed, now: 'Goblin bones lie round the pit, and the knocking below has stopped. The hunters of <town.name> stand the party drinks. One goblin got away, and is gathering its kin for revenge.'}
      - cast: {lair: lair}
        truth: Their chief went down after <coins 170> in old grave gold, and was eaten. The thing that ate him now calls up in his voice, asking for meat and a longer rope. It cannot climb without one. For help in filling the pit, a day's work, they tell the number and habits of <lair>.
        secret: It is a thing of roots and teeth, and bites for <damage 2d6> at anyone lowered. It sleeps for an hour after a goat.
        outcomes:
          - {when: The pit is filled, now: 'A mound of stamped earth has a goblin sitting on it, always. The band are friendly, and watch <lair.place> for the party. The buried thing is pushing up roots, which must be cut back weekly.'}
          - {when: The thing is killed, now: 'The chief''s bones have been brought up, and the pit is a goblin shrine. They leave bread at the party''s camps, and warn them of danger.'}
  - name: Ivory hollow
    tone: plain
    where: [open, high, wooded]
    never: [tropical, arid, farmland, islet]
    seen: Great tusked skeletons lie in a hollow, dozens of them, all facing one way. Fresh branches have been laid over the newest.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: A herd of mammoths has come here to die since the ice left. Six sound tusks <term heavy> remain, worth <coins 90> each. The living herd visits monthly, counts them, and follows the scent of any that are missing to whatever town they were sold in. <town> lost six houses that way once, and buys no ivory.
        says: There's ivory lying in heaps <here.way>, and the beasts it came from are long gone.
        fact: Their herd is alive, and comes after it.
        outcomes:
          - {when: Tusks are taken, now: 'The hollow is trampled, and the branches thrown about. A road of great footprints leads away from it, going wherever the ivory went, at a steady walk.'}
          - {when: 'The party lays branches, and takes nothing', now: 'The branches have been moved to the place of honour. The herd knows the party''s scent, and will stand round their camp on any night that they spend here.'}
      - tone: grim
        cast: {mark: landmark, local: person, home: settlement}
        truth: The skeletons all face <mark>, and any creature that lies down here facing the same way dies painlessly in its sleep. <local> of <home> has lost a child, and sits here with a farewell letter for someone to take home. <local.he> means to lie down <due>. Anyone who stays a night and listens can talk <local.him> out of it.
        deadline: {days: 4, now: '<local> lies among the great bones, facing the same way, and looks rested. A letter for <home.name> is under a stone, and the rain is getting at it.', effects: {kill: <local>}}
        outcomes:
          - {when: The sitter is brought home, now: 'The hollow holds only beasts. <local> comes from <home.name> each week to see whether anyone else is sitting there, and brings two cups.'}
          - {when: 'The letter is taken, and no more', now: 'There is one small skeleton among the great ones. The family of <local> have laid branches on it, and ask the party, each time, what was said.', effects: {kill: <local>}}
  - name: Stag with candles
    tone: plain
    where: [wooded, high]
    never: [islet, badlands]
    seen: A white stag stands at the edge of sight, with a small flame on each tine. It waits whenever the party falls behind.
    twists:
      - tone: wondrous
        cast: {who: person, town: settlement}
        truth: The stag leads to <who>, who is pinned under a rockfall a mile off and can last <due.left>. It has fetched help for the injured since before there were roads, and each flame is someone that it reached in time. Afterwards it bows, and one more tine is alight; whoever touches that carries a light in their palm for a year. Anyone who shoots at the stag can light no fire until they have carried a lit candle from <town> to this spot.
        says: If you see the stag with the lights, <here.way>, run. It's always about when somebody's hurt.
        fact: Half true. It leads rescuers to the injured.
        deadline: {days: 2, now: 'The stag stands over a rockfall with its head low, and one tine is black. <who> is under the stones. It still comes for travellers, and runs faster now.', effects: {kill: <who>}}
        outcomes:
          - {when: The trapped one is dug out, now: 'The stag has one more flame. <who> has built a shelter here, with ropes and splints, and follows it whenever it comes. The party are always welcome.'}
          - {when: The stag is killed, now: 'The antlers lie where it fell, and the flames go out one by one, a month apart. No fire will light within a mile, and the lost stay lost.'}
      - tone: wry
        cast: {lair: lair talks raider}
        truth: The candles are tied on. <lair> raised it from a fawn, and it brings them travellers in return for oats. It can be bought with better oats, and will then lead the party in by the way that is not watched.
        secret: There is wax on its ears, and the mark of a halter.
        outcomes:
          - {when: The stag is bought over, now: 'The stag is fat, and works for the party, leading whomever they like wherever they like. <lair> cannot understand why business is so slow.'}
          - {when: The candles are taken off, now: 'An ordinary white stag follows travellers about, nosing their bags. <lair> are trying the same thing with a goat.'}
  - name: Mole hills
    tone: plain
    where: [open, wooded]
    needs: [settled]
    never: [tundra, islet]
    seen: Molehills as tall as haystacks run in a line across the land. Things glint in the fresh earth.
    twists:
      - tone: wry
        cast: {band: group mouldwarp, town: settlement}
        truth: Below, <band> are tunnelling through an old cemetery and throwing out the rubbish. Each hill yields <coins 15> to a sieve, and there are twelve. The line is heading for the well at <town>, and will reach it <due>; they would turn aside for a barrel of worms.
        says: The dead are getting out of their graves <here.way>, and throwing away their spoons.
        fact: It is giant moles, and their tunnel is heading for the well of <town>.
        deadline: {days: 12, now: 'The hills run all the way to <town.name>, whose well has drained into the tunnel and been replaced by coffin handles. A person could crawl in from here.', news: 'The well at <town.name> has gone dry, and something with a pink nose looked out of it.', effects: {dear: <town>}}
        outcomes:
          - {when: The diggers are turned aside, now: 'The line of hills makes a sharp corner. The diggers surface here for worms, and for another barrel will tunnel under anything that the party point at.'}
          - {when: The diggers are killed, now: 'The hills are grassing over, and make good lookouts. People from <town.name> come with sieves on holidays, and quarrel over whose grandmother had the spoons.'}
      - cast: {lair: lair}
        truth: A giant mole made them, and has moved on. Its tunnel, just high enough to crawl in, runs to within a hundred paces of <lair.place>. Crawling it takes two days, unseen by anything. Anyone in metal armour must <save dex> halfway or bring down the roof for <damage 2d6>.
        outcomes:
          - {when: The tunnel is used, now: 'The mouth is worn smooth by knees. The way to <lair.place> is still open, but those who live there have found it, and their tracks come this way.'}
          - {when: The tunnel is brought down, now: 'A long, shallow trench runs across the land, pointing straight at <lair.place>. It gives cover to anyone who stoops, and a guide in fog.'}
  - name: Lioness at the grave
    tone: grim
    where: [open, dry, high]
    never: [cold, islet, mountains]
    cast: {one: creature lion}
    seen: On a long heap of stones lies <one>, elderly and thin. A herder's staff is planted at one end, hung with a collar.
    twists:
      - cast: {town: settlement}
        truth: The lioness was reared by the herder buried here, and has kept scavengers off him for a month without eating. She follows whoever carries his staff, and fights for that person, but will live only a year. Hunters from <town> come <due> for the skin, worth <coins 60>.
        says: A lion killed the old herder <here.way>, by <here.landmark>, and now it's sitting on him.
        fact: False. He died in his sleep, and she is mourning.
        deadline: {days: 5, now: 'The lioness is a rug in <town.name>, and cost one hunter his arm. Jackals have had the stones off the grave. The staff and collar lie in the grass.'}
        outcomes:
          - {when: The staff is taken up, now: 'The grave is bare, and has been built higher against scavengers. Wherever the lioness is led, she will come back here to die, if she can.'}
          - {when: 'She is left to her watch, and the hunters turned back', now: 'A lion''s bones lie along the top of the stones, and no scavenger has touched either. Herders camp here, for nothing troubles a flock within sight of it.'}
      - cast: {town: settlement}
        truth: The lioness's cubs are in a hollow under the stones, with the herder's bones and purse (<coins 90>). She has a spearhead in her hip, and can catch nothing now but children from <town>. She has taken two, and the fathers come <due> with nets and fire. The cubs could be tamed.
        secret: With the spearhead drawn, by <check dex> while she feeds, she goes back to wild game.
        deadline: {days: 4, now: 'The stones are blackened, and the lioness and one of the fathers died on them. A single cub has lived, with a burnt face, and is growing up near <town.name>.'}
        outcomes:
          - {when: The spearhead is drawn, now: 'She hunts wild game again, with her cubs behind her, and lets the party pass. The fathers in <town.name> know who healed the beast that ate their children.'}
          - {when: She is killed, now: 'Her skin is nailed up in <town.name>, where the party are given the best seats. Any cub that was not taken still cries under the stones.'}
  - name: Bat tide
    tone: plain
    where: [high, wooded]
    seen: At dusk a rope of bats an hour long unwinds from a crack in the ground. The stink makes the eyes water.
    twists:
      - cast: {town: settlement, prize: valuable}
        truth: The floor is twelve feet deep in droppings, which farmers in <town> buy at <coins 5> a sack. A flame sets off the air for <damage 3d6>. A man who sank last year had <prize> on him, and his hat marks the place.
        says: There's a fire-devil in the bat cave <here.way>. It took a man last year, torch and all.
        fact: The air is explosive. His valuables are still there.
        outcomes:
          - {when: The dead man is dug out, now: 'Planks lead across the droppings to a hole, and farmers from <town.name> use them to fill their sacks. They have put up a picture of a candle, crossed out.'}
          - {when: The air is set off, now: 'The crack is a crater, and the ground round it astonishingly green. The bats have moved into the roofs of <town.name>, where people know whom to thank.'}
        tone: wry
      - tone: wry
        cast: {band: group giant bat, dungeon: dungeon}
        truth: Last out are <band>, each with a tiny saddle. Their riders died of a cold. They carry anyone as light as a halfling, and go by habit to the entrance of <dungeon>, wait an hour, and come back.
        outcomes:
          - {when: The bats are given new riders, now: 'The big bats come to a whistle now, and expect beetles. They still know only the way to <dungeon.name>, and panic if anyone sneezes.'}
          - {when: The saddles are taken off, now: 'The big bats fly wild, and roll in the air with pleasure. They drop things on the party''s camp out of gratitude, mostly moths.'}
      - tone: grim
        truth: The bats are fleeing a blind giant, trapped far below, whose grey arm gropes thirty feet out of the crack each dusk. The boots of those whom the giant has eaten stand in a row on a ledge inside. One pair holds <coins 150>. Anyone still there at full dark must <save dex> or be drawn in, for <damage 2d6> a round until someone wounds the arm.
        secret: The giant knows people by their boots. It feels the barefoot all over, takes them for beasts, and lets them go.
        outcomes:
          - {when: The arm is killed, now: 'The bats leave at their leisure. A grey arm lies rotting out of the crack, and the blind giant below is slowly turning over, to bring up the other.'}
          - {when: The crack is stopped up, now: 'Boulders fill the crack, and dead bats lie in drifts. At dusk the stones lift a little, one after another, as the giant below feels for a loose one.'}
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
        outcomes:
          - {when: It is found a roof, now: 'The boulder has two worn patches. The gargoyle is on a gable in <town.name>, sees everything that passes there, and tells the party when it is not raining.'}
          - {when: It is turned down, now: 'The gargoyle has settled for the boulder, and is trying to get it consecrated. It gives directions to pilgrims, and wrong ones to the party.'}
      - cast: {town: settlement}
        truth: It has run off from a shrine near <town> with the poor box, <coins 110>. The sexton is on his way with a net, and no plan. It cannot move while water is running through it, so a bucket makes an arrest.
        secret: "It fled from what it heard through the vestry window: the priest has sold the real plate and means to burn the place."
        outcomes:
          - {when: It is handed over, now: 'The gargoyle is cemented back on, under a spout. The shrine burned soon after. The sexton now sits on the boulder, having heard something himself.'}
          - {when: The priest is exposed, now: 'The gargoyle is home, and has been made churchwarden. It takes its days off on this boulder, and will fly the party over one wall for the asking.'}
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
        outcomes:
          - {when: The chest is got out quietly, now: 'The heap still rises and falls, a little lower at one end. The bear has a stiff neck, and when it wakes will go looking for its pillow.'}
          - {when: The bear is woken, now: 'Leaves and camp kettles are strewn over an acre. Whatever sleeps here next will find it very comfortable, and a bowshot round it is littered with things that people dropped.'}
      - cast: {local: person, home: settlement}
        truth: Under it sleep all five of a company of adventurers, and a hedgehog. They ate its nuts three years ago, and wake only if given mustard or ducked. One is the spouse of <local> of <home>, who remarries <due>. Their chest holds <coins 120> and three nuts.
        deadline: {days: 7, now: 'The heap sleeps on. <local> has remarried, and now and then a voice under the leaves murmurs that it must be getting home.', news: '<local> of <home.name> has married again, after three years'' waiting.'}
        outcomes:
          - {when: The sleepers are woken, now: 'Only the hedgehog is left. Five adventurers with three-year-old news will join the party for any venture, and one has had a difficult afternoon in <home.name>.'}
          - {when: They are left asleep on purpose, now: 'The heap has been neatly thatched by <local>, who brings fresh leaves each autumn and has forbidden mustard in the house. The party can ask any favour.'}
  - name: Kelpie's bridle
    tone: grim
    climates: [temperate, cold]
    where: [wet]
    seen: A fine black horse, dripping wet, is harnessed to a sledge of building stone. Its bridle is silver, and it is weeping with rage.
    twists:
      - cast: {one: creature kelpie, local: resident, prize: valuable}
        truth: The horse is <one>, a drowner of children, which <local> of <local.home> has bridled to haul stone for a house. It promises <prize> from its pool to whoever slips the bridle, and pays. Then it takes its revenge on its captor's three small children. The bridle (<coins 100>) masters any horse-shaped thing.
        says: Somebody's getting their stone hauled very cheap, <here.way>. I'd not let the children pat that horse.
        fact: True. It is a captive kelpie.
        outcomes:
          - {when: The bridle is slipped, now: 'The sledge stands abandoned. A half-built house has weed on its stairs and three wet, empty beds, and <local> is asking who was seen with a silver bridle.'}
          - {when: The kelpie is killed in harness, now: 'A heap of jelly and weed lies between the shafts. <local> hauls stone by hand, and curses the party, and the three children play safely by the water.'}
      - cast: {one: creature kelpie}
        truth: The harness is weed and the load is bait. The horse is <one>, which feigns suffering so that kind people will touch it. They stick fast, and are dragged under. Its pool, ten yards off, holds <coins 140> and what is left of six who stopped to help.
        secret: The sledge has left no track, and the hoofprints point backwards.
        outcomes:
          - {when: The kelpie is killed, now: 'The sledge has slumped into a heap of weed. Six sets of bones lie on the bank, with their boots, for anyone who can put names to them.'}
          - {when: A warning is set up, now: 'Travellers pass the weeping horse with their eyes down. It has begun trying other shapes, and was lately a dog in a snare.'}
  - name: Swarm of keys
    tone: wry
    never: [wet]
    seen: Hundreds of iron keys hang in a cluster from an overhang, like bees. Now and then one flies off and comes back.
    twists:
      - cast: {dungeon: dungeon}
        truth: They are wild, and feed on rust. One can be netted with <check dex>, and will open any one lock before escaping. A miss rouses the swarm, for <damage 1d6> and every buckle undone. Three would be handy in <dungeon>.
        says: If you've lost a key, it's gone <here.way>, with the others.
        fact: True. They swarm there, and one can be caught.
        outcomes:
          - {when: Keys are netted, now: 'The swarm has moved higher up the overhang, and knows a net when it sees one. Escaped keys come home smelling of the party''s doors, and the rest follow the trail.'}
      - cast: {town: settlement}
        truth: The queen is gold, worth <coins 150>, and the swarm follows her. They have been visiting <town> by night, and every door there stands open each morning. A servant has been blamed, and locked up, repeatedly. Smoke makes them drowsy.
        outcomes:
          - {when: The queen is taken, now: 'A rust stain marks the overhang. The swarm goes wherever the queen does, and no door near her stays shut. The servant in <town.name> has had half an apology.'}
          - {when: The swarm is hived, now: 'The keys live in an iron skep, kept by a servant from <town.name> with a cleared name. The party may borrow one whenever they like.'}
      - truth: They have built a comb of locks, and it drips a thin gold oil. One flask opens any lock or frees any hinge, three times, and sells for <coins 90>. Robbing them costs <damage 1d6>, and for a week every door that the thief passes locks itself.
        secret: They ignore anyone who is hung with enough keys to jingle like one of themselves.
        outcomes:
          - {when: The oil is taken, now: 'The comb is dry, and the swarm is rebuilding it from whatever it can find. Buckles, hinges and horseshoes left near by overnight are gone by morning.'}
  - name: Wounded man-eater
    tone: plain
    never: [islet]
    seen: A trail of dark blood, a day old, leads under a tilted slab. Something in there is breathing badly.
    twists:
      - tone: grim
        cast: {lair: lair man-eater, town: settlement}
        truth: Under the slab is one of <lair>, driven out by the rest with a wound that will not close, and too weak to fight. Fed and bound up, it limps home to take revenge, and kills or maims one of the others. It learns nothing from the kindness, and once healed goes back to taking people from <town>.
        says: One of the man-eaters has crawled off to die <here.way>. That's one less.
        fact: It might live, and hates the rest at <lair.place>.
        outcomes:
          - {when: 'It is nursed, and let go', now: 'Stained bandages lie under the slab. There has been a killing at <lair.place>, and the winner limps. It passes the party by, and takes others from <town.name>.'}
          - {when: It is finished off, now: 'Bones lie under the slab, and people from <town.name> come to spit on them. The hide, worn downwind, would pass for a moment at <lair.place>.'}
      - tone: wry
        cast: {who: person, terror: great-lair man-eater}
        truth: It is <who>, sewn into a stinking hide, who has been robbing travellers in the guise of a monster and has met a real one. For a stretcher <who.he> trades the costume, and the news that <terror> hunts here at dusk. It is late afternoon.
        secret: The paw prints beside the blood are all from the same left foot.
        outcomes:
          - {when: The robber is carried to safety, now: '<who> is back, on a crutch, selling honest warnings about <terror> to people whom <who.he> used to rob. The party get theirs free.'}
          - {when: The robber is left, now: 'The slab has been flipped over like a plate. Of <who> there remains one wooden paw, on a stick, and <terror.who> now calls here daily in hope.', effects: {kill: <who>}}
  - name: Nest of swords
    tone: wondrous
    where: [high, wooded]
    seen: A nest ten feet across has been woven from swords, scythes and spits. It sits on a pinnacle, and rings in the wind.
    twists:
      - cast: {item: item}
        truth: The nest's builder lies dead beneath it, a bird of iron sixty feet across, rusting into the turf. It gleaned its nest from a thousand years of battlefields. The climb takes <thief climb>, and a slip costs <damage 2d6>. Twelve blades are sound, and <item> is tucked in the lining. Unless it is unpicked from the top, the whole nest falls, and the climber with it.
        says: There's a robbers' armoury on top of a rock <here.way>. You can hear them sharpening.
        fact: It is an old nest, woven from blades, ringing in the wind.
        outcomes:
          - {when: The nest is unpicked, now: 'The pinnacle is silent, and a thousand years of blades lie sorted in the turf beside the iron bird. Smiths come a long way, and will mend for the party free.'}
          - {when: The nest falls, now: 'Blades stand in the ground for fifty yards round, thick as barley, and hum in the wind. In the middle of them lies one unbroken iron egg.'}
      - cast: {terror: great-lair man-eater}
        truth: Three chicks with iron feathers are starving in the nest, their mother having been eaten by <terror>. They eat only iron, and will be dead <due> without them. Hand-reared for a month, they fly, ringing like struck anvils, and one will come back each spring to drop a feather that makes a dagger (<attack +1>). Handling them costs <damage 1> a day.
        deadline: {days: 8, now: 'Three small heaps of rust lie in the nest, with their beaks open. It rings on a lower note now, and no other bird will fly over it.'}
        outcomes:
          - {when: The chicks are reared, now: 'Three iron birds wheel over the pinnacle, ringing. One brings the party a feather each spring, and all are growing, and have not forgotten <terror>.'}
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
        outcomes:
          - {when: The smoke trick is used, now: 'The hole is sooty, and has a cough. It still carries every word from the door of <dungeon.name>, where they have begun to wonder whether it works both ways.'}
          - {when: The hole is stopped, now: 'A boulder sits in the hole, and lifts an inch every other minute. The entrance of <dungeon.name> has developed a whistle, which covers any footstep.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: The hole is the nostril of a serpent a mile long, so long asleep that the country has grown over it. A rope's length down, it is crusted with amber, worth <coins 50> a lump. Cutting each of the six lumps risks stirring the sleeper, on a 1 in 6, which throws the miner out for <damage 3d6> and cracks walls in <town>.
        secret: The walls are soft, and have a pulse, once an hour. With a greased chisel, stirring it takes two such rolls running.
        outcomes:
          - {when: The amber is taken quietly, now: 'The hole breathes more easily, and more slowly. The air from it smells of a summer long ago, and anyone who sleeps beside it wakes fully rested in an hour.'}
          - {when: The sleeper is stirred, now: 'The land has a new ridge, and the streams have changed their beds. The breath comes quicker now. A mile off, the turf has split along the lid of an eye.', news: 'The ground has heaved, and walls are down in <town.name>.'}
  - name: Floating island
    tone: plain
    where: [marsh, swamp]
    seen: An acre of turf, with three trees on it, drifts about a mere with the wind. A ring is set in one end.
    twists:
      - cast: {town: settlement}
        truth: The island can be poled, and follows the channels as far as the water goes. Nothing that hunts by scent can find a camp on it. A smuggler's keg under the middle tree holds <coins 130>, and a list of customers in <town>.
        says: There's an island <here.way> that's the back of a great fish. It's never where you left it.
        fact: It is floating turf, and makes a safe camp.
        outcomes:
          - {when: The island is taken over, now: 'The island has a hut, a pole and a mooring, and is the party''s safe camp. Someone has left a note in the middle tree, asking for a list back.'}
          - {when: The list is handed in, now: 'The island drifts empty, with its trees ringed out of spite. Several good families of <town.name> have been fined, and none of them will receive the party.'}
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The island was moored over a foul spring, to smother it. Since it was cut adrift, a fever mist has risen each night and blown to <home>. Towing the island back takes a day, and each hauler must <save con> or shake for a week. Nine have died there so far, and none is left fit to haul. As many again will be dead <due>.
        secret: <local>, who sells fever powders, cut the mooring rope. A powder wrapper is caught in the ring.
        deadline: {days: 14, now: 'The island has grounded on the far shore, and the mist rises unchecked. Every third house in <home.name> is shut up, and <local> has bought most of them.', news: The fever in <home.name> has taken nine more., effects: {dear: <home>}}
        outcomes:
          - {when: The lid is towed back, now: 'The island is chained in its place, and bubbles rise round the edge. <home.name> is mending. <local> has a cellar of unsold powders, and means to cut it loose again.'}
          - {when: 'The lid is replaced, and the culprit named', now: 'The island is chained down, and <local> has been sunk beneath it by the people of <home.name>. They keep a watch here, and a boat for the party.', effects: {kill: <local>}}
  - name: Lightning field
    tone: plain
    where: [high, open]
    never: [farmland]
    seen: A bare rise is stuck all over with tubes of fused glass. Hair lifts here, and buckles hum.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: "Lightning strikes every few minutes, at whoever wears the most metal: <save dex> or take <damage 3d6>. One tube in ten still has its bolt inside, and does the same when thrown. A searcher who carries no metal is safe, and finds 1d3. They keep for a week, and would wound even <terror>."
        says: The gods hate that rise <here.way>. They'll strike anyone who sets foot on it.
        fact: The lightning goes for metal, and leaves live bolts in the ground.
      - tone: wondrous
        cast: {lair: lair}
        truth: The lightning here is all aimed at one spot, where a man who once insulted the sky is buried in a copper coffin with <coins 270>. It has struck every ten minutes for three thousand years, for <damage 3d6>. The digging takes thirty minutes, in dashes between strokes. The lightning follows the body, and would destroy <lair> if that were left among them.
        outcomes:
          - {when: The coffin is moved, now: 'The rise is quiet, and grass is coming up between the glass. A small, steady storm stands on the horizon, over wherever the body was left.'}
          - {when: The body is left at the lair, now: 'Larks nest on the rise, round an open grave. Over <lair.place> the lightning falls every ten minutes, and nothing lives there now.', news: 'A thunderstorm has stood over one spot for days, and does not move.', effects: {clear: <lair>}}
      - tone: wry
        cast: {one: creature empty armour, mark: landmark}
        truth: On the summit stands <one>, which is struck every few minutes and lives on it. It longs to see <mark>, but runs down within a mile. Whoever carries it there may wear it afterwards, and its first blow in each fight does an extra <damage 1d6>.
        outcomes:
          - {when: It is carried to see the sight, now: 'The lightning wanders about the summit, at a loss. The armour has seen <mark.name>, thought it smaller than expected, and can be brought back here for a meal.'}
  - name: Quaking ground
    tone: plain
    where: [wet]
    never: [islet]
    seen: A lawn of brilliant green lies perfectly level between the tussocks. In the middle stands a laden mule, up to its knees, not moving.
    twists:
      - tone: grim
        cast: {local: person, home: settlement}
        truth: The lawn is a skin over deep bog, and the mule is standing on the shoulders of its drowned owner. Anyone walking out must <save dex> or sink in three rounds; crawling on a shield is safe. The packs hold <coins 120> in dyes, consigned to <local> of <home>, who gives a third for their return.
        says: There's a holy mule <here.way> that stands on the bog and doesn't sink.
        fact: Its drowned owner is underneath. The packs are full.
        outcomes:
          - {when: The mule is got out, now: 'The lawn has closed, as smooth as before. A stake at the edge bears a drowned carrier''s hat, and <local> of <home.name> trusts the party with any consignment.'}
          - {when: Only the packs are taken, now: 'The mule has sunk. Spilt dye has stained the bog scarlet and blue in the middle, which draws travellers out to look.'}
      - cast: {lair: lair}
        truth: The lawn is deep bog. The mule, a dead smuggler's, stands on a causeway just under the surface, and will lead anyone who feeds it. The causeway runs on for miles, unguessed, and brings a party unseen towards <lair.place>. Whoever strays a yard must <save dex> or lose their boots and pack.
        secret: White flowers grow only over the stones, and mark the way for anyone who notices.
        outcomes:
          - {when: The causeway is learned, now: 'The mule has gone off with whoever fed it last. The hidden road still runs towards <lair.place>, and is the party''s own, so long as they leave no marks.'}
          - {when: The causeway is staked out, now: 'A line of sticks crosses the green, and anyone can follow it. Pedlars save a day by it, and <lair.who> have started to use it from the other end.'}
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
        outcomes:
          - {when: The lair is robbed while the sand sings, now: 'Sledges lie at the foot of the slope. <terror> has worked out where the noise comes from, and now answers the first note by coming here.'}
          - {when: The noise is kept up until the monster leaves, now: 'Children from <town.name> slide here in shifts, for a wage. <terror.who> has given up its old home, and found another, unfortunately nearer to people.', effects: {move: <terror>}}
      - tone: wondrous
        truth: "The sand is repeating the bells of a caravan that it buried, and each slide uncovers a little more: sixty beasts, still in line, dried light as paper. Ten slides bare a chest with <coins 240>, but on each, a 1 in 6 brings down the whole slope, and the slider must <save str> or be buried, with three rounds to be found."
        secret: The note drops just before a collapse. A slider on a rope is always found.
        outcomes:
          - {when: The caravan is uncovered, now: 'Sixty beasts stand in line in the open air, and the wind is wearing them away. Their bells ring by themselves before a storm. The sand is silent.'}
          - {when: The slope comes down, now: 'The caravan is under fifty feet of sand, and the slope is smooth. It sings as before, with the voices of the diggers added, calling to each other.'}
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
        outcomes:
          - {when: The sleeper is chipped out, now: '<who> minds the spring, stiffly, and wakes anyone who nods. The party''s shirts are done free. The family in <town.name> would like to be paid for the plinth.'}
          - {when: The statue is delivered as it is, now: 'There is a gap in the row. <who> stands on a plinth in <town.name>, much admired for the expression, and can be heard by anyone who stands close.'}
      - tone: grim
        cast: {local: resident}
        truth: The large shape is a murdered carrier, hung here to turn to stone by his killer, <local> of <local.home>. His satchel, with <coins 180>, is stone only on the outside. The murderer visits weekly to see if the face has blurred yet.
        secret: A knife hilt stands out between the shoulders, with the killer's initials still legible.
        outcomes:
          - {when: The murderer is named, now: 'The stone carrier stands upright by the spring, as his own monument. <local> has been hanged, and other carriers take the party''s goods for nothing.', effects: {kill: <local>}}
          - {when: 'The satchel is emptied, and nothing said', now: 'The face has blurred, and the hilt is a knob. <local> has seen the broken satchel, and means to hang up whoever knows beside the hats.'}
  - name: Star stone
    tone: plain
    seen: A furrow a quarter of a mile long ends at a pitted black lump, as big as a loaf. Frost surrounds it in all weathers.
    twists:
      - cast: {town: settlement, rivals: party}
        truth: The lump is sky iron <term heavy>, and a smith in <town> could make two blades from it that wound ghosts. It burns bare hands for <damage 1d4>. <rivals> saw it fall too, and are an hour behind with a barrow.
        says: A star came down <here.way>, and it's solid silver.
        fact: It is sky iron, and others are after it.
        outcomes:
          - {when: The party carries it off, now: 'The furrow ends in an empty, frosted hole. <rivals> are sifting it for crumbs, and have someone watching the smithy in <town.name>.'}
          - {when: The rivals get it, now: 'A barrow track, white with frost, leads towards <town.name>. <rivals> will soon have two blades that wound ghosts, and will hire out with them, dearly.'}
      - tone: wondrous
        cast: {mark: landmark}
        truth: The lump is a live star, shaken loose, and very young. It gives light like a torch, and at night it turns towards a gap in the sky. Thrown upward at <mark> on a clear night, it rises; afterwards its friends can always find north, even underground. An alchemist will be here <due> to melt it down.
        deadline: {days: 5, now: 'A cracked crucible lies at the end of the furrow. The alchemist sells a lamp oil that never burns down, and the stars round one gap in the sky have drawn closer.'}
        outcomes:
          - {when: The star is thrown home, now: 'White flowers fill the furrow, and open only at night. One small star burns directly over it, and its friends always know where north is.', news: A star was seen to fall upwards.}
          - {when: The star is kept, now: 'The frost has gone from the furrow. The star gives its keeper light, a little less each month, and on clear nights the others hang very low over this spot.'}
  - name: Dead air
    tone: grim
    where: [high, open, wooded]
    never: [badlands]
    seen: A green hollow is littered with dead birds, hares and one dead man, none of them marked. No flies have come.
    twists:
      - cast: {prize: valuable, town: settlement}
        truth: Bad air lies in the hollow, knee deep at the rim and ten feet deep in the middle. Anyone breathing it must <save con> each round or drop. The dead man, a surveyor, carries <prize> and a letter warning <town.ruler> of <town> about this very place. A lowered candle shows the level.
        says: Nothing that goes into the dell <here.way> comes out, and there's not a mark on them. It's a basilisk.
        fact: False. It is bad air, and a held breath beats it.
        outcomes:
          - {when: The letter is delivered, now: 'The hollow is fenced, by order of <town.ruler>, and the dead man has a grave on high ground. Condemned prisoners are now brought here, and told to walk.'}
          - {when: 'The body is robbed, and no warning given', now: 'The hollow is as green as ever. A shepherd lies beside the first man, and a dog a little way behind, and a child''s hoop has rolled to the bottom.'}
      - cast: {lair: lair}
        truth: Bad air lies waist deep here, and kills in a minute. It can be scooped into skins, and poured out again downhill. Ten skins would put out every fire and fell every sleeper in a low room. The dead man's notes show that he meant it for <lair>.
        secret: The dead man knelt to look at one of the birds. Anyone who stays standing is safe.
        outcomes:
          - {when: 'The air is used on the lair, and kills them all', now: 'Empty skins lie on the rim, and the hollow has filled again. Nothing stirs at <lair.place>. Someone has been here since, with a cart and a great many skins.', effects: {clear: <lair>}}
          - {when: The hollow is drained, now: 'A trench cuts the rim, and the flies have come at last. The bad air has run down it, and lies in some lower place that nobody has yet found.'}
  - name: Amber seep
    tone: plain
    climates: [temperate, cold]
    where: [wooded]
    seen: Golden resin has run from a split tree for centuries, and set in a mound taller than a man. There are shapes in it.
    twists:
      - tone: wondrous
        cast: {age: age, mark: landmark}
        truth: The largest shape is a living messenger of <age>, in mid-stride. Melted out, he gasps that the enemy are at <mark>, and runs on towards a city that is gone. Whoever keeps up sees that city round him, gates and gardens, until he falls dead of age a mile on. His satchel holds <coins 60>. Left whole, with him in it, the amber would fetch <coins 200>.
        says: There's a dead man in the amber <here.way>, caught running.
        fact: He is alive, and still has his message.
        outcomes:
          - {when: The messenger is melted out, now: 'The mound holds the hollow of a running man. A line of footprints leads from it, and along them at dusk the gates and gardens of <age> stand faintly.'}
          - {when: The amber is sold whole, now: 'A pale socket is left at the foot of the tree, and the resin is filling it. In some rich hall the messenger is still running, and his foot has moved an inch.'}
      - tone: grim
        cast: {one: creature giant centipede, town: settlement}
        truth: The largest shape is <one>, still alive, of a kind that once emptied this country. Eight lumps of amber, worth <coins 40> each, can be cut at one an hour. After the fifth, it breaks out. It is carrying eggs, and makes for <town>, where they hatch a month later.
        secret: Its feelers have moved between one look and the next.
        outcomes:
          - {when: The thing gets out and away, now: 'The mound is split, and a many-footed track leads towards <town.name>. Somewhere under its floors the eggs are laid, and cats have begun to leave.'}
          - {when: 'The thing is killed, eggs and all', now: 'Burnt husk lies among the shards, and the rest of the amber may be cut. Deep in the trunk, where the resin comes from, its mate is still sealed up.'}
  - name: Tidal stair
    tone: wondrous
    needs: [coast]
    never: [glacier]
    seen: At low water, steps appear in the shore, going down between two walls of sea that stand up by themselves.
    twists:
      - truth: The sea stays parted for an hour. The stair takes twenty minutes each way, and ends where a wreck lies on dry sand. Each five minutes aboard yields <coins 70>. Anyone still below when the sea closes must <save con> or drown. Survivors are washed ashore.
        secret: The ship's sand glass still runs, and shows exactly how long is left.
        says: The sea opens <here.way> at low tide, and stays open till the flood.
        fact: It stays open for less than an hour. There is a wreck at the bottom.
        outcomes:
          - {when: The wreck is stripped, now: 'The stair still opens at each low water, on a bare hull. Beyond it, where the sand has shifted, a second flight goes further down.'}
      - cast: {band: group merrow, local: resident}
        truth: At the bottom <band> hold a market, through the wall of water, with their towers glimmering behind them. They long for things made with fire, and will sit for an hour looking at a candle. For ten glass bottles they part with a pot that holds the soul of a drowned sailor, the brother of <local> of <local.home>.
        outcomes:
          - {when: The soul is bought and taken home, now: '<local> has opened the pot on the shore, and heard a brother say goodbye. The sea folk know the party now, and bring other pots to the market.'}
          - {when: They are given a flame that they can keep, now: 'A lamp burns in a sealed jar at the foot of the stair, with a silent crowd always round it. They will fetch the party anything that has sunk off this coast.'}

situations:
  - name: Stranded mirage
    tone: plain
    climates: [arid]
    where: [desert, salt-flat]
    seen: A small blue lake with three palms stays where it is when approached. It is an inch above the ground, and tethered to a peg.
    twists:
      - tone: grim
        cast: {keeper: person, ruin: dungeon, beast: creature mirage-herder}
        truth: The lake is a mirage. <keeper> stole it from <beast>, and robs those who crawl here and die drinking nothing. Nine lie under the sand, and their goods come to <coins 140>. The lake's owner circles at a distance, unable to touch the iron peg, and will repay whoever frees the lake with a true image of the entrance to <ruin>.
        says: There's a lake <here.way> that's on no caravan's list. Save your water and make for that.
        fact: False. It is a tethered mirage, and a robber's bait.
        outcomes:
          - {when: The mirage is given back, now: 'A hole in the sand shows where the peg was. The herder grazes its lake nearby, and moves it aside when the party is thirsty. <keeper> begs on the caravan track.'}
          - {when: 'The robber is killed, and the peg left', now: '<keeper> lies with the nine. The lake still shines on its tether with nobody to bury what it catches, and the herder still circles.', effects: {kill: <keeper>}}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The lake is a mirage. A merchant, <keeper>, dying of thirst, believed in it so wholly that <keeper.he> got in, and has lived there four years. <keeper.he> wants it led to <town>, to see the family. Unpegged, it drifts after whoever holds the cord. If <keeper.he> comes out, four years' thirst kills <keeper.him> within the hour, unless ten gallons of real water are at hand.
        secret: A purse lies on its bed, holding <coins 130>. It turns real if carried out in the mouth.
        outcomes:
          - {when: The merchant is brought out alive, now: 'The peg lies in the sand. <keeper> trades again in <town>, drinks all day, and throws a rippling shadow. The party has credit there for water and camels.'}
          - {when: The lake is led home with the merchant in it, now: 'Nothing is left but a peg hole. The lake is tethered outside <town>, where a family sits on its shore each evening, and <keeper> wades as near as <keeper.he> can.', news: 'There is a lake with three palms at <town>, and it wets nobody.'}
  - name: Bottle dump
    tone: plain
    climates: [arid]
    where: [desert, badlands]
    seen: A hollow is filled with thousands of brass bottles, all unstoppered, moaning in the wind. In the middle stands one that is still sealed.
    twists:
      - tone: wry
        cast: {mark: landmark, beast: creature jinn}
        truth: It holds <beast>, who went back in for some peace, and does not want to be let out. It pays with a lump of amber worth <coins 150> to be buried at <mark>, where nobody will rub it. Opened, it is in a killing mood.
        says: There's one bottle left <here.way> that nobody's dared to open. Three wishes, I expect.
        fact: False. The occupant has retired.
        outcomes:
          - {when: The bottle is buried, now: 'The empties moan round a gap. At <mark>, a small mound bears a sign about not digging. Its occupant answers one question a year, if whispered, and briefly.'}
          - {when: The bottle is opened, now: 'Every bottle has been stamped flat, and can be had as scrap brass. The jinn is trying to retire to a teapot, and is in a worse mood than before.'}
      - tone: wry
        cast: {keeper: person, ruin: dungeon}
        truth: It holds <keeper>, a magician who freed all the others and was shut in by the last of them. <keeper.he> promises kingdoms, and owns only <coins 12> and a sound knowledge of the way to <ruin>. Whoever draws the stopper must <save wis> or take the vacancy.
        secret: Tiny writing on the seal says that a mouse will do.
        outcomes:
          - {when: The magician is let out, now: 'The bottle has a new tenant, who scratches. <keeper> lives among the empties, a little cylindrical, and pays the party in deeds to kingdoms, with sound advice on <ruin>.'}
          - {when: 'The bottle is carried off, still sealed', now: 'The hollow holds only empties. Those whom <keeper> freed drop in now and then to gloat, and want to know who has taken their bottle.'}
      - tone: wondrous
        cast: {town: settlement, age: age, foes: group thirstling}
        truth: It holds a river, shut up by <age>, and is cold and trembling to the touch. The empties are home to <foes>, who have been gnawing the seal for years. Opened, it runs for a year from that spot, with its own fish and herons. The people of <town> have never seen one. Let out here, it would reach them, and drown their lowest street.
        outcomes:
          - {when: The river is let out, now: 'A river runs out of the hollow, rolling brass bottles along its bed. Herons stand in the lowest street of <town>, and its children are learning to swim.', news: 'A river has come to <town>, fish and all, and taken a street.'}
          - {when: 'The bottle is saved, and kept sealed', now: 'The hollow is quiet, but for the wind. A heron stands where the sealed bottle stood, and flies off each evening towards wherever it is now.'}
  - name: Salt fleet
    tone: plain
    climates: [arid]
    where: [salt-flat]
    seen: Five galleys lie in line of battle on the dry white bed of a sea, furred with crystals. The leading ship flies a signal.
    twists:
      - tone: grim
        cast: {town: settlement, foes: group skeleton}
        truth: The crews, now only <foes>, died at their benches as the sea shrank, because the admiral would not give the order to leave. They chain any strong traveller to an oar. The pay chest, with <coins 260>, is under the admiral's feet. They will rest if the flagship stands in water again, which takes thirty barrels from <town>.
        says: There are ships on the salt <here.way>, full of silver, and not a soul aboard.
        fact: The silver is there. So are the dead crews, who are short of rowers.
        outcomes:
          - {when: The flagship is set in water, now: 'Five hulls lie empty with their oars shipped, and the signal is struck. They give the only shade on the flat, and timber enough to build a street.'}
          - {when: The pay chest is stolen, now: 'The crews have left their benches. They are hauling the flagship over the salt on ropes, a furlong a night, after their pay.'}
      - tone: wondrous
        cast: {mark: landmark, treasure: valuable}
        truth: At full moon the ghost of the sea comes back for an hour, thirty feet deep, and the ships sail. Passengers are landed at <mark>. Anyone caught on the ground must <save con> or take <damage 2d6> from drowning, bone dry.
        secret: A dead traveller hangs in the rigging, just too low. His pack holds <treasure>.
        outcomes:
          - {when: The party sails with the fleet, now: 'The galleys lie with their prows towards <mark>, and wet sand on their anchors. At each full moon the flagship lowers a ladder for those who have sailed before.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The signal means plague aboard. <keeper> and six other salt cutters broke into the hold, and now lie in it with crystals growing from their skin. They are slowly dying. A barrel of sweet water each would wash the crystals out, but <town> has refused any. The cargo is still below them, worth <coins 180>. Whoever touches a cutter must <save con> or catch it.
        outcomes:
          - {when: The cutters are washed clean, now: '<keeper> and the others camp by the ships, pitted like pumice, and barred from <town>. They cannot catch it twice, and will fetch anything from the holds for the party.'}
          - {when: The ship is burnt with them aboard, now: 'Four galleys lie in line behind a black keel. The cutters'' families come out from <town> to rake the ash, and ask who brought the fire.', effects: {kill: <keeper>}}
  - name: Sky walker
    tone: plain
    climates: [arid]
    where: [salt-flat]
    seen: An inch of still water mirrors the sky for miles. In the reflection a person is walking about. Nobody stands above it.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: <keeper> lay down to drink and rolled through, on to the underside of the world, where the stars are close and warm. To get back, <keeper.he> needs someone to stand sole to sole and haul, with <check str>; on a failure they change places. The water will be dry <due>. <keeper.he> has walked far there, and has seen every cellar and buried thing beneath <town>.
        says: A ghost walks the wet flat <here.way>, upside down.
        fact: No ghost. <keeper> is alive, on the other side of the reflection.
        deadline: {days: 7, now: 'The flat is dry and white. A line of footprints crosses it, standing up from the salt in ridges, and grows longer each night. <keeper> is waiting for rain.'}
        outcomes:
          - {when: The walker is hauled back, now: 'The water shows only sky. <keeper> lives at its edge, dark from starlight and uneasy on <keeper.his> feet, and will draw the party a map of what lies under <town>.'}
          - {when: Someone changes places with the walker, now: 'Another figure walks in the reflection, among the warm stars. <keeper> carries water out daily to keep one patch wet, and asks each traveller for a strong pair of arms.'}
      - tone: grim
        cast: {local: person, home: settlement}
        truth: It is the reflection of <local> of <home>, who crossed years ago and did not wait for it. It can be carried home in a bowl, unspilt. Having no reflection, <local.first> is taken for a vampire, and the neighbours are cutting a stake.
        secret: It mouths a warning. It left on purpose, after seeing <local.first> hide a stolen purse behind a mirror.
        outcomes:
          - {when: The reflection is carried home, now: 'The water mirrors only sky. In <home>, <local> shows in glass again and is let alone, though the reflection keeps its back turned, and points at one wall.'}
          - {when: The theft is made known, now: '<local> has been branded and put out of <home>, and lives on the edge of the flat. The reflection walks a little nearer each day.'}
  - name: Licked pillars
    tone: plain
    climates: [arid]
    where: [salt-flat, badlands]
    seen: Nine figures of rock salt stand in attitudes of alarm. Wild asses have licked the nearest down to a smooth post.
    twists:
      - tone: grim
        cast: {keeper: person he, beast: creature basilisk}
        truth: They are a wedding party, who met <beast>. It sleeps under the bride's litter, close by. Its spittle or blood turns them back to flesh, without whatever the asses have licked away. <keeper>, the groom, drives off the asses by day, but has to sleep, and his bride has lost a hand. Her dowry, <coins 180>, is in the litter.
        says: Nine people looked back at something wicked <here.way>, and heaven turned them to salt.
        fact: They met a basilisk, which is still there. They can be restored.
        outcomes:
          - {when: The wedding party is restored, now: 'One smooth post is left. <keeper> and his one-handed bride have built a hut beside it, for it was her mother. They keep a flask of the cure for the party.'}
          - {when: 'The dowry is taken, and the figures left', now: 'Nine smooth posts stand round an empty litter. <keeper> lies against the smallest with a stick in his hand, and still wakes to shout at the asses.'}
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: They are carved. <keeper> makes them to keep strangers off a sweet spring, and has grown proud of the work. <keeper.he> offers free water for life to anyone who will take the best one to <town> and report what people say.
        secret: All nine have the same nose. Behind the tallest is the spring, under a lid.
        outcomes:
          - {when: The sculptor is told that they were admired, now: 'There are thirty figures now, and sightseers come from <town> and drink the spring. <keeper> has never been happier or thirstier. The party''s share is kept back.'}
          - {when: The sculptor is told the truth, now: 'The figures have been given to the asses. <keeper> sits on the lid of the spring, doing studies of noses, and charges the party <price 2> a skin.'}
  - name: Crystal garden
    tone: plain
    climates: [arid]
    where: [salt-flat]
    seen: Sticks, a chair and a birdcage hang in a brine spring, each grown over with clear crystals as long as fingers. One rope hangs deeper.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: Anything left a week comes out jewelled, and fools a buyer until it rains. <keeper> offers a third of <coins 300> for selling a crown in <town>, where <keeper.his> own face is known. It is a crust round a bent ladle.
        says: Drop a twig in the spring <here.way> and you'll pull out diamonds.
        fact: Half true. They dissolve.
        outcomes:
          - {when: The crown is sold, now: '<keeper> has a throne in the spring, coming along nicely. In <town>, a proud buyer has not yet worn the crown in the wet, and has the party''s names.'}
          - {when: The fraud is given away, now: '<keeper> now sells the things honestly, as ornamental salt, and makes three times as much. <keeper.he> has not forgiven the party, but will crust anything for <price 2>.'}
      - tone: wondrous
        cast: {ruin: dungeon, age: age, treasure: valuable}
        truth: On the deep rope, cased in crystal, is a woman of <age>, put there until her illness could be cured. It still cannot, and once chipped out she lives only three days. Even so, she asks to be freed and shown what has become of her country, as far as <ruin>. She wears <treasure>, and leaves it to whoever walks with her.
        outcomes:
          - {when: She is walked through her country, now: 'The deep rope hangs slack. She is buried within sight of <ruin>, and the party alone knows what the hills between were called, and where the wells were.'}
          - {when: She is left in the spring, now: 'She hangs in the brine with one hand chipped free. It closes on any hand that is offered, and traces letters of <age> on the palm.'}
  - name: Failing spring
    tone: wondrous
    climates: [arid]
    where: [oasis]
    seen: One of the pools has shrunk to a puddle among its palms. An old woman sits in it with a jar on her knees. Water runs from her hair.
    twists:
      - cast: {mark: landmark}
        truth: She is the spring, and has risen here for six thousand years. She is tired of the place. She is moving to <mark> if someone will carry her jar. The palms will die behind her, and twelve families must follow or scatter. Her bearer's waterskin never quite empties.
        says: The water's failing at the palms <here.way>. Somebody must have fouled it.
        fact: Nobody has. The spring herself wishes to move.
        outcomes:
          - {when: The jar is carried, now: 'The palms stand dead round a cracked basin. Water rises at <mark>, where grass has come, and seven of the twelve families. She knows her bearer''s step.', news: 'A spring has risen at <mark>, where there was never one.'}
          - {when: She is persuaded to stay, now: The pool is brimming. Each evening one of the twelve families sits at its edge and tells her of somewhere else. Travellers repay her with what they have seen on the road.}
      - cast: {keeper: person, beast: creature crocodile}
        truth: She is the spring, and has been driven from her cave by <beast>, which lies in the outlet like a cork. It was put there young by <keeper>, who sells water from a cart. If it is removed, she will rise once, anywhere, when her rescuer pours out a cup and calls.
        secret: It wears an outgrown collar with the carter's mark, and still comes to a whistle.
        tone: wry
        outcomes:
          - {when: The crocodile is removed, now: 'The pools are full, and she has gone back under the rock. The water stands up a little when her rescuer drinks. <keeper> has a cart for sale.'}
          - {when: The carter is made to whistle it out, now: 'The spring runs. <keeper> carts water for nothing, as a penance, and the crocodile walks behind. At night the old woman can be heard singing in the cave.'}
  - name: Night market
    tone: plain
    climates: [arid]
    where: [oasis, desert]
    seen: The sand between some ruined arches is trodden flat and littered with fresh date stones. There are no tracks leading in or out.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Caravans that died of thirst gather here from midnight to dawn, with black tongues, and trade old coin for water, <coins 10> a cup. Whoever sells their last cup must <save wis> or leave with them. One dead carrier begs only that his wife in <town> be told where he lies.
        says: Take spare water to the arches <here.way> at night, and you'll come home rich.
        fact: Half true. The dead buy water, and take away whoever sells the last cup.
        outcomes:
          - {when: The carrier's wife is told, now: 'One grave stands among the arches, with a jar sunk in it. The dead still trade by night. The carrier stands behind the party, and knocks aside their last cup.'}
          - {when: The dead are given all that they can drink, now: 'The sand lies smooth under the arches, and nobody comes. Old coins work up through it after a wind. A line of damp footprints leads to a forgotten well.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement, item: item}
        truth: Spirits of the waste hold a fair at each new moon, and take payment in shadows, names and years. <keeper> sold a shadow, and now no shade will cover <keeper.him>, even indoors. <keeper.he> begs help to buy it back. The stallholder wants another shadow, or a true secret about <town.ruler> of <town>.
        secret: One date stone is gold. It is a token, good at any stall for <item>.
        outcomes:
          - {when: The shadow is bought back, now: '<keeper> sleeps under the arches, in shade, and guides the party through each fair. The secret of <town.ruler> hangs on a stall, for any spirit to buy.'}
          - {when: Another shadow is given in exchange, now: '<keeper> has gone home in the cool. The other shadow hangs on a stall at each new moon, and strains towards its owner whenever the party comes near.'}
  - name: Marching dune
    tone: plain
    climates: [arid]
    where: [desert]
    seen: A dune sixty feet high is moving off a buried street. The houses at its tail are swept clean, with the tables still laid.
    twists:
      - cast: {keeper: person}
        truth: The dune uncovers one house a month. The next, <due>, is a jeweller's, and <keeper> has camped by its chimney for a year to be first in. Tunnelling in early yields <coins 280>, with a 2 in 6 chance of collapse for <damage 2d6>.
        secret: The chimney is wide enough for a child or a halfling, and is clear all the way down.
        says: The sand's giving back a town <here.way>, but it's all been picked clean.
        fact: Only so far. A jeweller's house is next.
        deadline: {days: 24, now: 'The jeweller''s house stands open and bare. <keeper> has bought camels with what was in it, and has left the other houses to whoever will wait.'}
        outcomes:
          - {when: The party gets to the jewels first, now: 'The jeweller''s shelves are empty. <keeper> has moved the tent to the next chimney, a year''s savings gone, and sleeps with a spade to hand.'}
          - {when: The find is shared with the camper, now: '<keeper> has drawn a plan of the buried street from the jeweller''s order book, and sends word to the party when a good house is coming clear.'}
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age}
        truth: As each house is uncovered, its people, who are of <age>, wake and live until the next dune buries them. <keeper> has been awake five weeks, and begs to stay so. <keeper.he> can leave the street only if a living person stands sponsor, and ages a year. In return <keeper.he> will show the way to <ruin>.
        outcomes:
          - {when: Someone stands sponsor, now: '<keeper> lives in a tent beyond the last house, and tells each waking neighbour what has happened. <keeper.he> reads the script of <age> for the party, and will guide them to <ruin>.'}
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group tumblebones}
        truth: The dune is heading for the fields of <town>. It buried this street in one night, and what it leaves behind has been scoured to the bone. <keeper> has come alone to stop it with a mile of brush fence, and has built thirty yards. The rest needs a week's work from ten people, and the only brush for miles is infested by <foes>.
        outcomes:
          - {when: The fence is finished, now: 'The dune stands still behind a mile of brush, and groans at night. <keeper> plants grass on it, and has found the first of the bones in the street.'}
          - {when: The dune is turned aside, now: 'The dune has swung wide of <town>, and lies across a herders'' winter camp. <keeper> digs there, and gives the party whatever comes up that has no name on it.'}
  - name: Thirsting head
    tone: plain
    climates: [arid]
    where: [desert, scrub]
    seen: A stone head lies on its cheek in the sand, as big as a barn. Its lips are cracked, and small cups have been left along them.
    twists:
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age}
        truth: The head speaks. It is a forefather of <age>, and asks each caller for news of its children, who are all long dead. <keeper>, who tends it, always says that they are well. Pleased, it speaks of their house at <ruin>, and how to enter. Told the truth, it weeps sweet water for a year, and never speaks again.
        says: There's a stone head <here.way> that gives water if you pray to it.
        fact: Prayer does nothing. It gives water only for grief.
        outcomes:
          - {when: It is told the truth, now: 'Two streams run from the stone eyes, and reeds have come up along its cheek. It says nothing. <keeper> fills the little cups for travellers.', news: 'The stone head in the waste is weeping, and the water is sweet.'}
          - {when: It is told that its children are well, now: 'The head smiles into the sand. It takes the party for friends of the family, tells them more of <ruin> at each visit, and gives them messages to deliver.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: For each gallon poured between its lips, it names one person now dying of thirst within thirty miles, and where. <keeper> has saved nineteen that way, and has no water left. For the party's first gallon it names three children from <town>, a mile apart and four hours off. One rescuer can reach only one.
        secret: The head itself causes the thirst, by sucking the water from those whom it names. Its mouth could be stopped with sand in a day, and there would be far fewer to save.
        outcomes:
          - {when: Its mouth is stopped, now: 'The lips are packed with sand, and the stone has begun to flake. Skins last longer in this country now. <keeper> knows now that the head was killing them, and does not speak.'}
          - {when: The party goes after the children, now: 'The lips are wet. <keeper> keeps a tally of the saved on its chin, and begs each traveller for a gallon. It names more people every month.'}
  - name: Glass footprints
    tone: plain
    climates: [arid]
    where: [desert]
    seen: Footprints of fused green glass, each a yard long, cross the sand. Someone has been prising them up, and has left a crowbar.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: They are left by a young sun that fell, and walks by night with its head bowed, looking for the way up. Led to the top of a dune at dawn, it jumps, and leaves a cinder that shines like a torch for ever. <keeper> sells the prints in <town>, and has been leading it in circles for a year. It is growing dim.
        says: Lightning strikes in a straight line <here.way>, and leaves glass.
        fact: The glass is the track of a fallen sun.
        outcomes:
          - {when: The young sun is led to the dawn, now: 'The prints climb a dune and stop. There is a new star low in the east each morning, which brightens when the party is lost. <keeper> has sold the last glass.', news: There is a new star before sunrise.}
          - {when: The prints are shared with the seller, now: 'The prints go round in a ring, smaller and duller at each turn. <keeper> saves the party a share. The nights here have grown very cold.'}
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group burning-glass-beetle}
        truth: Under each print is a clutch of eggs, warming. The prints are nests, made in a row by <foes>. Six have already gone to <town> as table tops. The dealer, <keeper>, has just understood, and pays <coins 70> to have them fetched back before they hatch, <due>.
        secret: Held to the light, each shows specks that move. Kept wet and shaded, they stop.
        deadline: {days: 6, now: 'The prints are all cracked open. Six good dinners in <town> have been set alight from below, and <keeper> is living out here under another name.', news: Tables have been hatching in <town>.}
        outcomes:
          - {when: The table tops are fetched back, now: 'The row is complete again, though one has a wine ring. The beetles are raising the young, and leave the party alone. <keeper> now deals in wood.'}
          - {when: The eggs are smashed, now: 'Green shards lie in a line across the sand. <keeper> sells them as emeralds. The beetles have started a new row, pointing at <town>.'}
  - name: Sky burial
    tone: plain
    climates: [arid]
    where: [badlands, mountains]
    seen: Vultures line the rim of a round, roofless tower. On the grating at its top lies one body that they will not touch.
    twists:
      - tone: grim
        cast: {keeper: person she, town: settlement}
        truth: The dead man's soul cannot leave until he is eaten, but the birds smell the poison that killed him. His daughter, <keeper>, thinks that they shun him for wickedness. She has sat below for nine days without eating, and will not pray for him. His cook gave the poison, and is spending the dead man's rings at <town.inn> in <town>. Washed in milk, the body would be taken.
        says: There's a man on the tower <here.way> so wicked that the vultures won't have him.
        fact: False. He was poisoned.
        outcomes:
          - {when: The body is washed and taken, now: 'The grating is bare. <keeper> has eaten, and prays here at sunrise. One vulture follows the party at a distance, and circles over anything that lies in wait.'}
          - {when: The cook is brought to account, now: 'The cook has been hanged. <keeper> wears her father''s rings, and has bought milk to wash his body. Her house is the party''s.', news: A cook has been put to death at <town> for poisoning his master.}
      - tone: wry
        cast: {keeper: person, den: lair}
        truth: The body is <keeper>, a hermit, who came up early to save trouble and has failed to die for three years. The birds bring scraps. The bearers offer <coins 30> to get <keeper.him> down. From up there <keeper.he> has learned the daily habits of <den>.
        secret: The pit below the grating holds generations of rings, worth <coins 190>. The vultures follow a thief for life.
        outcomes:
          - {when: The hermit is got down, now: 'The tower is back in use, and clearing its backlog. <keeper> lies at the foot of it, first in the queue, and reports on <den> to anyone who stops.'}
          - {when: The hermit is left in possession, now: 'The bearers have built a second tower. <keeper> has a cushion now, and signals the movements of <den> to the party with a thighbone.'}
  - name: Flood canyon
    tone: plain
    climates: [arid]
    where: [badlands]
    needs: [road]
    seen: A slot canyon is ten feet wide and perfectly dry. Thirty feet overhead, a wagon is wedged between the walls.
    twists:
      - cast: {local: resident}
        truth: It holds <coins 240> in wages, and the driver's bones. Reaching it takes <thief climb>, and unloading an hour. Rain far away floods the slot on a 1 in 6 each hour, for <damage 3d6>. The driver's widow lodges with <local> of <local.home>, and is still called a thief's wife.
        secret: Frogs in the cracks start calling ten minutes before the water comes.
        says: The pay wagon never came. The driver ran off with it, somewhere <here.way>.
        fact: He drowned. A flood left the wagon thirty feet up, with the pay in it.
        outcomes:
          - {when: The wages and the bones are brought home, now: 'The wagon hangs empty, with a rope fixed to it that will take anyone above a flood. The widow has her name back, and <local> keeps a bed for the party.', news: The driver of the lost pay wagon has been cleared. He drowned at the reins.}
          - {when: The party keeps the wages, now: 'The driver''s bones sit in an empty wagon. His widow still scrubs floors for <local>. The coins were new struck, and the paymaster is asking who has been spending them.'}
      - tone: grim
        cast: {keeper: person}
        truth: <keeper> climbed up to it ahead of the last flood, and could not pull a brother up in time. <keeper.he> has not dared come down for nine days. Bringing <keeper.him> down takes a climb and <check cha>. The cargo, <coins 90> in dyes, would take another hour. Thunder mutters as the climb begins, and a higher flood follows 1d4 hours later.
        outcomes:
          - {when: The survivor is brought down, now: 'The wagon has gone with the next flood, and the walls are streaked blue and red. <keeper> sits at the canyon''s mouth, listening for thunder, and turns travellers back in time.'}
          - {when: The dyes are saved first, now: 'The slot is scoured clean. <keeper> lies two miles down it, in the same heap of driftwood as the brother. Their mother is asking who sold the dyes.', effects: {kill: <keeper>}}
  - name: Hoodoo court
    tone: plain
    climates: [arid]
    where: [badlands]
    seen: Twelve rock pillars with flat stone caps stand in a half circle. Before them is a smaller one, with no cap, and a rope round it.
    twists:
      - tone: wry
        cast: {keeper: person, treasure: valuable}
        truth: The pillars have been trying the small one for stealing a capstone, for nine thousand years, at a word a day, and the verdict comes <due>. <keeper>, last of a line of clerks, needs a defender. Acquitted, it tells of <treasure> under its foot. Condemned, it is crushed, and its defender must <save dex> or take <damage 2d6>.
        secret: The tallest pillar wears two caps. It is the thief, and the second fits the accused.
        says: The rocks <here.way> are holding a trial. My great-grandmother heard the word "furthermore".
        fact: True. <keeper> keeps the record.
        deadline: {days: 6, now: 'Twelve pillars stand round a heap of gravel. <keeper> has written down "Guilty", and is sharpening a pen for the appeal, which has so far reached "We".'}
        outcomes:
          - {when: The small pillar is acquitted, now: 'The small pillar wears a cap, and the rope is round the tallest. <keeper> has opened a fresh ledger. The party is retained for the prosecution, and its heirs after it.'}
          - {when: The defence fails, now: 'A capstone lies where the accused stood. The court is considering costs against the party, and <keeper> advises them to be dead within six hundred years.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Herders tie accused persons here overnight, and believe that the stones judge them, for some are found crushed by a fallen cap. <keeper> is next, for a theft really done by the herders' judge. <keeper.he> will be tied here <due>, waits under guard, and begs only not to be left alone in the dark. <keeper.he> has a sister in <town>.
        secret: One pillar has footholds up the back, and a lever on top. The judge climbs it after midnight.
        deadline: {days: 2, now: 'A capstone lies on the small pillar, with a foot showing. The herders are satisfied. A woman from <town> is asking why the stone has lever marks on it.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The judge is caught at the lever, now: 'The judge lies under a capstone. <keeper> has cut the rope up, and the herders are going through thirty years of verdicts. They bring their quarrels to the party.'}
          - {when: The prisoner is cut loose, now: '<keeper> hides with a sister in <town>, outlawed. The judge has declared that the stones were cheated, and has a shepherd boy tied up as an accomplice.'}
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group harpy}
        truth: The caps are nests, and <foes> use the small pillar as a larder. Tied behind it is <keeper>, who is being kept until <keeper.he> runs out of stories, and has two left. The last would tell them where <keeper.his> own children play, in <town>.
        outcomes:
          - {when: The storyteller is freed, now: 'The rope hangs cut. <keeper> is home in <town>, will not tell so much as a bedtime story, and knows every cranny in which the harpies hid their pickings.'}
          - {when: The harpies are given a story with no end, now: 'The harpies sit in a row on the caps, waiting. They have let <keeper> go, and spare travellers, as long as the party comes back each month with more.'}
  - name: Painted herd
    tone: wondrous
    climates: [arid]
    where: [badlands, desert, mountains]
    seen: An overhang is painted with hippos, reeds and swimmers. The rock below is damp, and one painted cow has real flies on it.
    twists:
      - cast: {keeper: person, mark: landmark}
        truth: At dusk the painting can be milked. <keeper> has kept a family alive on it for years, but the cow is fading. Red ochre from <mark> would restore her. Enough would be left over to paint one more beast. Any beast painted with it can be called out of the rock alive, once.
        says: There's a family <here.way> who own no animals, and yet have milk every day. They must be stealing it.
        fact: They milk a cow that was painted when this was a green country.
        outcomes:
          - {when: The cow is repainted, now: 'The cow stands out wet and red, and there is a calf beside her that nobody drew. <keeper> gives the party milk and cheese, and minds the paint-pot for them.'}
          - {when: The cow is called out of the rock, now: 'A long-horned red cow, of a kind not seen for five thousand years, grazes by the tent of <keeper>. The wall has dried. She lows at it each dusk.'}
      - cast: {local: resident}
        truth: Anyone who wets a hand and lays it on the wall steps into the green country that was here. An hour there is a week outside. The lost nephew of <local> of <local.home> is the third swimmer from the left. He is happy there, but <local.first> wants him home.
        secret: A painted hunter has his spear raised at the swimmers. It is a little further forward every year. Anyone inside can return by pressing a dry hand to the rock.
        outcomes:
          - {when: The nephew is brought back, now: 'There is a gap among the swimmers, and the hunter''s spear has passed through it. The nephew lives with <local>, no older, and can tell where every river used to run.'}
          - {when: The hunter is stopped from within, now: 'The hunter sits among the reeds with his spear broken. The third swimmer has one arm raised, and <local> comes to see it. The party''s likenesses are on the bank.'}
  - name: Ant-lion's tithe
    tone: plain
    climates: [arid]
    where: [desert, scrub]
    seen: A funnel of sand, fifty feet across, has a plank laid out over it. Goat droppings lead along the plank.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, beast: creature giant-ant-lion}
        truth: <keeper> feeds <beast> a goat a week, and gathers the valuables that it throws up from the sand, <coins 160> so far. The goats have run out, and <keeper.first> asks travellers to step along the plank and look at something glittering. Those who fall must <save dex> or slide to the jaws. The ant-lion will grow wings <due>, and make for <town>.
        says: Somebody <here.way> buys a goat every week and never has a herd.
        fact: Out of date. <keeper> fed them to an ant-lion, and can no longer afford goats.
        deadline: {days: 12, now: 'The funnel holds a split husk, and the plank is snapped. <keeper> was its first meal. Something with four long wings takes people from the roofs of <town> at dusk.', effects: {kill: <keeper>}, news: Do not sleep on the roof in <town>.}
        outcomes:
          - {when: The ant-lion is killed, now: 'The funnel is filling, and gives up a buckle or a jawbone after every wind. <keeper> sieves it, and has the names of three travellers to be silent about.'}
          - {when: The feeder is sent down the plank, now: 'The plank is empty, and the pit has been fed. It has gone still at the bottom, where a ball of sand and silk, ten feet across, is hardening.', effects: {kill: <keeper>}}
      - tone: wry
        cast: {keeper: person, town: settlement, age: age}
        truth: The ant-lion is long dead. The funnel drains into a cool vault of <age>, where <keeper> keeps stolen goats, while the herders think they are appeasing a monster. Thirty are down there. Their owners in <town> would pay <coins 3> a head.
        secret: On a still night the sand bleats. A rope ladder is coiled under the plank.
        outcomes:
          - {when: The goats are returned, now: 'The vault of <age> is empty, cool and free to camp in. <keeper> is working off thirty goats in <town>. Some herders still push one off the plank, to be safe.'}
          - {when: The party goes into the business, now: The monster has developed a taste for wine and good blankets. <keeper> keeps the party's share in the vault. The herders are clubbing together for a hero.}
  - name: Seven-year bloom
    tone: wondrous
    climates: [arid]
    where: [desert, scrub]
    cast: {keeper: person}
    seen: The dead ground is staked out with string and labels for an acre. <keeper> sits in the middle, under a rag of awning, watching one cloud.
    twists:
      - cast: {town: settlement}
        truth: After rain, a flower opens here for a single day, and cures any one disease. It has not rained for seven years, and <keeper.first> is dying. Thirty skins of water carried from <town> would do as well. There will be five flowers; <keeper.he> needs one.
        says: The flower that cured everything grew <here.way>, but it's died out.
        fact: The seed lives. Carried water would wake it.
        outcomes:
          - {when: 'The ground is watered, and the watcher cured', now: '<keeper> walks the strings, well and brown, gathering seed. The ground will bear again in seven years. <keeper.he> has given the party a pinch, to try elsewhere.'}
          - {when: All five flowers are carried off, now: '<keeper> lies under a label of <keeper.his> own writing. Out of season and without rain, one green shoot is rising from the place.', effects: {kill: <keeper>}}
      - cast: {town: settlement}
        truth: Each label marks one of a people who sleep underground in skins of dried slime, and wake for a week after rain. <keeper.first> married one at the last waking. Well sinkers from <town> mean to dig through the middle, and think <keeper.first> mad. Ten skins of water would wake a sleeper, who could show them a better place for a well.
        secret: One plot is marked with a toy. Wetted, it yields a six-year-old with <keeper.first>'s eyes, who was born thirty years ago.
        outcomes:
          - {when: The well sinkers are sent elsewhere, now: 'The acre lies undisturbed, and <keeper> watches the cloud. The party''s names are written on a label, to be told to the sleepers at the next rain.'}
          - {when: The sleepers are woken, now: 'The ground is dimpled where they danced, and dug in again. <keeper> has gone down with them. The well of <town> is being sunk where they pointed, and is already damp.'}
  - name: Sun prison
    tone: grim
    climates: [arid]
    where: [desert, salt-flat]
    seen: A ring of bronze mirrors on posts is aimed at one spot. There a man's shadow lies on the ground, with nobody to cast it.
    twists:
      - cast: {keeper: person, town: settlement, age: age}
        truth: It is a tyrant's shadow, pinned by <age>, and held at night by a lamp. <keeper>, the last polisher, is out of oil, and is burning <keeper.his> own door, which will be gone <due>. Six jars from <town> would last a year. Loose, the shadow joins the first person to pass, and strangles anyone who contradicts that host, for <damage 1d6> a round until a light is brought.
        says: There's a lamp that never goes out <here.way>. It's a shrine, and lucky.
        fact: It is a prison, and the lamp is nearly out.
        deadline: {days: 5, now: 'The lamp is cold, and the mirrors shine on bare ground. <keeper> lies strangled. A carrier came by, and has gone on to <town>, with two shadows behind him.', effects: {kill: <keeper>}}
        outcomes:
          - {when: Oil is brought, now: 'The lamp burns, and <keeper> sleeps on the ground beside it. The shadow has turned its head to learn the party''s outlines. More oil will be wanted every year.'}
          - {when: Someone takes the shadow on, now: 'The mirrors shine on nothing. <keeper> has left them to tarnish, and follows the new host at a distance, keeping a lantern lit.'}
      - cast: {keeper: person, local: person he, home: settlement}
        truth: The shadow belongs to <local> of <home>, who left it as a pledge for a loan of <price 80>. The lender, <keeper>, keeps it in the glare, and the owner lies in a dark room, blistering. The owner's family beg for help, having nothing left to pay with. Each of the eight mirrors is worth <coins 20>.
        secret: The shadow spells with its fingers that the debt was paid, and that the receipt is under the third post.
        outcomes:
          - {when: The shadow is freed, now: 'The mirrors stand round an empty spot. <local> goes about <home> again, scarred and veiled, and lends the party the shadow to look under doors.'}
          - {when: The lender is put in the ring, now: 'The shadow of <keeper> lies in the glare now, and its owner screams in a shuttered hut. <local> comes out from <home> to polish the mirrors.'}
  - name: Honey tomb
    tone: wondrous
    climates: [arid]
    where: [badlands, hills, desert]
    seen: Bees stream in and out of a crack in a rock-cut door, though nothing flowers for miles. A dark, sweet ooze runs over the sill.
    twists:
      - cast: {keeper: person, town: settlement, beast: creature honeyed-man}
        truth: Inside, <beast> has lain a century in honey, by his own wish, to become medicine, and now the bees are carrying him away. He wishes to be used on the sick of <town>, and needs carrying <term heavy>. A dealer, <keeper>, follows with four hired men, meaning to sell him by the ounce. Those who carry him may keep three mouthfuls, each of which cures one disease.
        says: There's a hive in a tomb <here.way> whose honey heals anything.
        fact: Half true. The virtue is in the man who lies in it.
        outcomes:
          - {when: He is carried to the sick, now: 'The tomb is empty, and the bees have followed him to <town>. He lies in the sickroom there, a little less of him each week, and blesses those who carried him.', news: 'The sick of <town> are getting up from their beds, smelling of honey.'}
          - {when: The dealer gets him, now: 'The door is broken, and the bees are dead on the sill. <keeper> sells him at <price 100> a mouthful. Each buyer dreams of a sickroom in <town>.'}
      - cast: {ruin: dungeon, age: age}
        truth: The bees feed on painted flowers in the tomb. A spoonful of the honey gives one memory of <age>; on a 1 in 6, it is a clear view of one room in <ruin>. After three spoons, <save int> or answer only to a dead person's name for a week.
  - name: Storm's eye
    tone: plain
    climates: [arid]
    where: [desert, scrub, badlands]
    seen: A pillar of blown sand stands in one place, a furlong across. Through thin places can be seen a tent and a donkey.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: The storm is alive, and older than the desert. A pedlar, <keeper>, is the first creature that ever stood and looked back at it, and it will not let <keeper.him> go. <keeper.first> has food for <due.left>. Pushing through costs <damage 1d6>. If anyone else stands unflinching in it for three rounds, it frees the pedlar, and will come once when that person calls.
        says: That sandstorm <here.way> hasn't moved since spring. There's a sorcerer in it.
        fact: False. There is only <keeper>, a pedlar, who cannot get out.
        deadline: {days: 10, now: 'The storm lies low over a tent and two skeletons, turning them gently over. It does not understand, and still lets nobody near.', effects: {kill: <keeper>}}
        outcomes:
          - {when: Someone stands in the storm, now: 'The pillar has gone, leaving a ring of polished stones. <keeper> peddles again, and gives the party first pick. A brown smudge keeps pace with them along the horizon.'}
          - {when: The pedlar is smuggled out, now: 'The storm wanders this hex, lifting tents and peering under rocks. It stops at each traveller, and lets them go. <keeper> lives indoors, far from any sand.'}
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: <keeper> keeps it whirling with a spinning top, and must whip the top every hour. Outside wait bailiffs from <town>, with a claim for <price 200>. <keeper.he> has not slept properly since spring, and will give the top to anyone who settles with them.
        secret: The donkey goes in and out at will, by a gully. The top works anywhere there is sand.
        outcomes:
          - {when: The bailiffs are settled with, now: 'The air is clear, and <keeper> is asleep. <keeper.he> has been for some time. A note on the donkey thanks the party, and mentions a second creditor.'}
          - {when: The bailiffs are let in, now: 'There is a clean circle in the waste, with a receipt in the middle. <keeper> is in the lock-up at <town>, sleeping beautifully. The donkey was not on the list, and is available.'}
      - tone: grim
        cast: {keeper: person, foes: group dust-devil}
        truth: The wall is <foes>, who have been circling <keeper> for eight days, drinking the damp from <keeper.his> breath. The donkey died standing. They would leave for a full waterskin, slit and thrown. <keeper.he> has <due.left> to live, and no longer has the spit to call out.
        deadline: {days: 2, now: 'The air is still. <keeper> and the donkey stand by the tent, as dry as wasps'' nests. Small whirlwinds rise from the sand when anyone breathes out.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The devils are drawn off or destroyed, now: 'The tent stands beside a dried donkey. <keeper> has lived, with a voice like paper, can feel a dust devil a mile off, and will travel with the party to give warning.'}

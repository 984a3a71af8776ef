situations:
  - name: Stranded mirage
    tone: plain
    climates: [arid]
    where: [desert, salt-flat]
    seen: A small blue lake with three palms stays where it is when approached. It is an inch above the ground, and tethered to a peg.
    twists:
      - tone: grim
        cast: {keeper: person, ruin: dungeon, beast: creature mirage-herder}
        truth: <keeper> stole it from <beast>, and robs those who crawl here and die drinking nothing. Nine lie under the sand, and their goods come to <coins 140>. The owner circles at a distance, unable to touch the iron peg. For its return, it shows a true image of the entrance to <ruin>.
        says: There's a lake <here.way> that's on no caravan's list. Save your water and make for that.
        fact: False. It is a tethered mirage, and a robber's bait.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: A merchant, <keeper>, dying of thirst, believed in it so wholly that <keeper.he> got in, and has lived four years in its cool, with the light shining through <keeper.him>. <keeper.he> wants it led to <town>, to see the family. Unpegged, it drifts after whoever holds the cord. Coming out means all that thirst at once; ten gallons would save <keeper.him>.
        secret: A purse lies on its bed, holding <coins 130>. It turns real if carried out in the mouth.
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
      - tone: wry
        cast: {keeper: person, ruin: dungeon}
        truth: It holds <keeper>, a magician who freed all the others and was shut in by the last of them. <keeper.he> promises kingdoms, and owns only <coins 12> and a sound knowledge of the way to <ruin>. Whoever draws the stopper must <save wis> or take the vacancy.
        secret: Tiny writing on the seal says that a mouse will do.
      - tone: wondrous
        cast: {town: settlement, age: age, foes: group thirstling}
        truth: It holds a river, shut up by <age>, and is cold and trembling to the touch. The empties are home to <foes>, who have been gnawing the seal for years. Opened, it runs for a year from that spot, with its own fish and herons. The people of <town> have never seen one. It would also drown their lowest street.
  - name: Salt fleet
    tone: plain
    climates: [arid]
    where: [salt-flat]
    seen: Five galleys lie in line of battle on the dry white bed of a sea, furred with crystals. The leading ship flies a signal.
    twists:
      - tone: grim
        cast: {town: settlement, foes: group skeleton}
        truth: "The crews, now only <foes>, died at their benches as the sea shrank, because the admiral would not give the order to leave. They chain any strong traveller to an oar. The pay chest, with <coins 260>, is under the admiral's feet. Water touching all round the flagship's keel would release them: thirty barrels, from <town>."
        says: There are ships on the salt <here.way>, full of silver, and not a soul aboard.
        fact: The silver is there. So are the dead crews, who are short of rowers.
      - tone: wondrous
        cast: {mark: landmark, treasure: valuable}
        truth: At full moon the ghost of the sea comes back for an hour, thirty feet deep, and the ships sail. Passengers are landed at <mark>. Anyone caught on the ground must <save con> or take <damage 2d6> from drowning, bone dry.
        secret: A dead traveller hangs in the rigging, just too low. His pack holds <treasure>.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The signal means plague aboard. <keeper> and six other salt cutters broke into the hold, and now lie in it with crystals growing from their skin. Sweet water washes it out, a barrel each, and <town> has refused them any. The cargo is still below them, worth <coins 180>. Whoever touches them must <save con> or catch it.
  - name: Sky walker
    tone: plain
    climates: [arid]
    where: [salt-flat]
    seen: An inch of still water mirrors the sky for miles. In the reflection a person is walking about. Nobody stands above it.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: <keeper> lay down to drink and rolled through, on to the underside of the world, where the stars are close and warm. To get back, <keeper.he> needs someone to stand sole to sole and haul, with <check str>; on a failure they change places. The water dries in a week. <keeper.he> has walked far there, and has seen every cellar and buried thing beneath <town>.
        says: A ghost walks the wet flat <here.way>, upside down.
        fact: No ghost. <keeper> is alive, on the other side of the reflection.
      - tone: grim
        cast: {local: person, home: settlement}
        truth: It is the reflection of <local> of <home>, who crossed years ago and did not wait for it. It can be carried home in a bowl, unspilt. The owner has been taken for a vampire ever since, and the neighbours are cutting a stake.
        secret: It mouths a warning. It left on purpose, after seeing <local.first> hide a stolen purse behind a mirror.
  - name: Licked pillars
    tone: plain
    climates: [arid]
    where: [salt-flat, badlands]
    seen: Nine figures of rock salt stand in attitudes of alarm. Wild asses have licked the nearest down to a smooth post.
    twists:
      - tone: grim
        cast: {keeper: person he, beast: creature basilisk}
        truth: They are a wedding party, who met <beast>. It sleeps under the bride's litter. Its spittle, or its blood, restores them, less whatever has been licked away. <keeper>, the groom, drives off the asses by day, but has to sleep, and his bride has lost a hand. Her dowry, <coins 180>, is in the litter.
        says: Nine people looked back at something wicked <here.way>, and heaven turned them to salt.
        fact: They met a basilisk, which is still there. They can be restored.
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: They are carved. <keeper> makes them to keep strangers off a sweet spring, and has grown proud of the work. <keeper.he> offers free water for life to anyone who will take the best one to <town> and report what people say.
        secret: All nine have the same nose. Behind the tallest is the spring, under a lid.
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
      - tone: wondrous
        cast: {ruin: dungeon, age: age, treasure: valuable}
        truth: On the deep rope is a woman of <age>, put down to keep until her illness could be cured. It still cannot. Chipped out, she has three days, and asks to be shown what has become of her country, as far as <ruin>. She wears <treasure>, and leaves it to whoever walks with her. She would rather know than be put back.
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
      - cast: {keeper: person, beast: creature crocodile}
        truth: She is the spring, and has been driven from her cave by <beast>, which lies in the outlet like a cork. It was put there young by <keeper>, who sells water from a cart. If it is removed, she will rise once, anywhere, when her rescuer pours out a cup and calls.
        secret: It wears an outgrown collar with the carter's mark, and still comes to a whistle.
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
      - tone: wondrous
        cast: {keeper: person, town: settlement, item: item}
        truth: Spirits of the waste hold a fair at each new moon, and take payment in shadows, names and years. <keeper> sold a shadow, and now no shade will cover <keeper.him>, even indoors. The stallholder would take a true secret about <town.ruler> of <town>.
        secret: One date stone is gold. It is a token, good at any stall for <item>.
  - name: Marching dune
    tone: plain
    climates: [arid]
    where: [desert]
    seen: A dune sixty feet high is moving off a buried street. The houses at its tail are swept clean, with the tables still laid.
    twists:
      - cast: {keeper: person}
        truth: It uncovers one house a month and buries another. The next is a jeweller's, and <keeper> has camped by its chimney for a year. Tunnelling in early yields <coins 280>, with a 2 in 6 chance of collapse for <damage 2d6>.
        secret: The chimney is wide enough for a child or a halfling, and is clear all the way down.
        says: The sand's giving back a town <here.way>, but it's all been picked clean.
        fact: Only so far. A jeweller's house is next.
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age}
        truth: The people of <age> come out with their houses, shake the sand from their hair, and live until the next dune covers them again. <keeper> has had five weeks and wants more. Leaving takes a living sponsor, who ages a year. <keeper.he> knows the way to <ruin>.
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group tumblebones}
        truth: The dune is heading for the fields of <town>. It buried this street in one night, and what it leaves behind has been scoured to the bone. <keeper> has come alone to stop it with a mile of brush fence, and has built thirty yards. Tangled in the only brush for miles are <foes>.
  - name: Thirsting head
    tone: plain
    climates: [arid]
    where: [desert, scrub]
    seen: A stone head lies on its cheek in the sand, as big as a barn. Its lips are cracked, and small cups have been left along them.
    twists:
      - tone: wondrous
        cast: {keeper: person, ruin: dungeon, age: age}
        truth: It is the likeness of a parent of <age>, and asks each caller for news of its children. <keeper>, like every keeper before, tells it that they are well. Pleased, it speaks of their house at <ruin>, and how to enter. Told the truth, it weeps sweet water for a year, and never speaks again.
        says: There's a stone head <here.way> that gives water if you pray to it.
        fact: Prayer does nothing. It gives water only for grief.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: For each gallon poured between its lips, it names one person now dying of thirst within thirty miles, and where. <keeper> has saved nineteen that way, and has no water left. Today it names three children from <town>, a mile apart and four hours off. One rescuer can reach only one.
        secret: It draws the water from those whom it names. Its mouth could be stopped with sand in a day, and there would be far fewer to save.
  - name: Glass footprints
    tone: plain
    climates: [arid]
    where: [desert]
    seen: Footprints of fused green glass, each a yard long, cross the sand. Someone has been prising them up, and has left a crowbar.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: They are left by a young sun that fell, and walks by night with its head bowed, looking for the way up. Led to the top of a dune at dawn, it jumps, and leaves a cinder that shines for ever. <keeper> sells the prints in <town>, and has been leading it in circles for a year. It is growing dim.
        says: Lightning strikes in a straight line <here.way>, and leaves glass.
        fact: The glass is the track of a fallen sun.
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group burning-glass-beetle}
        truth: Under each print is a clutch of eggs, warming. The prints are nests, made in a row by <foes>. Six have already gone to <town> as table tops. The dealer, <keeper>, has just understood, and pays <coins 70> to have them fetched back.
        secret: Held to the light, each shows specks that move. They hatch in 1d6 days.
  - name: Sky burial
    tone: plain
    climates: [arid]
    where: [badlands, mountains]
    seen: Vultures line the rim of a round, roofless tower. On the grating at its top lies one body that they will not touch.
    twists:
      - tone: grim
        cast: {keeper: person she, town: settlement}
        truth: The dead man's soul cannot leave until he is eaten, and he is bitter with the poison that killed him. His daughter, <keeper>, takes it as proof of wickedness. She has sat below for nine days without eating, and will not pray for him. His cook did it, and is spending the dead man's rings at <town.inn> in <town>. Washed in milk, the body would be taken.
        says: There's a man on the tower <here.way> so wicked that the vultures won't have him.
        fact: False. He was poisoned.
      - tone: wry
        cast: {keeper: person, den: lair}
        truth: The body is <keeper>, a hermit, who came up early to save trouble and has failed to die for three years. The birds bring scraps. The bearers offer <coins 30> to get <keeper.him> down. From up there <keeper.he> has learned the daily habits of <den>.
        secret: The pit below the grating holds generations of rings, worth <coins 190>. The vultures follow a thief for life.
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
      - tone: grim
        cast: {keeper: person}
        truth: <keeper> climbed up to it ahead of the last flood, and could not pull a brother up in time. <keeper.he> has not dared come down in nine days. Bringing <keeper.him> down takes a climb and <check cha>. The cargo, <coins 90> in dyes, would take another hour. Thunder is muttering, and the next flood, in 1d4 hours, will be higher.
  - name: Hoodoo court
    tone: plain
    climates: [arid]
    where: [badlands]
    seen: Twelve rock pillars with flat stone caps stand in a half circle. Before them is a smaller one, with no cap, and a rope round it.
    twists:
      - tone: wry
        cast: {keeper: person, treasure: valuable}
        truth: They have been trying the small one for nine thousand years, at a word a day, and the verdict is due this week. <keeper>, last of a line of clerks, needs a defender. Acquitted, it tells of <treasure> under its foot. Condemned, it is crushed, and its defender must <save dex> or take <damage 2d6>.
        secret: The tallest pillar wears two caps. It is the thief, and the second fits the accused.
        says: The rocks <here.way> are holding a trial. My great-grandmother heard the word "furthermore".
        fact: True. <keeper> keeps the record.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Herders tie accused persons here overnight, and the guilty are found under a capstone. <keeper> is next, for a theft really done by the judge. <keeper.he> is already tied, and begs only not to be left alone in the dark. <keeper.he> has a sister in <town>.
        secret: One pillar has footholds up the back, and a lever on top. The judge climbs it after midnight.
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group harpy}
        truth: The caps are nests, and <foes> use the small pillar as a larder. Tied behind it is <keeper>, who is being kept until <keeper.he> runs out of stories, and has two left. The last is about <keeper.his> own children in <town>, and where they play.
  - name: Painted herd
    tone: wondrous
    climates: [arid]
    where: [badlands, desert, mountains]
    seen: An overhang is painted with hippos, reeds and swimmers. The rock below is damp, and one painted cow has real flies on it.
    twists:
      - cast: {keeper: person, mark: landmark}
        truth: At dusk the painting can be milked. <keeper> has kept a family alive on it for years, but the cow is fading. Red ochre from <mark> would restore her. The old paint-pot is here too. Whatever beast is drawn from it with that ochre can be called out of the rock, once.
        says: There's a family <here.way> with no animals at all, who sell milk. They're stealing it.
        fact: They milk a cow that was painted when this was a green country.
      - cast: {local: resident}
        truth: Anyone who wets a hand and lays it on the wall steps into the green country that was here. An hour there is a week outside. The lost nephew of <local> of <local.home> is the third swimmer from the left, and is happy.
        secret: A painted hunter has his spear raised at the swimmers. It is a little further forward every year. Pressing a dry hand to the overhang on that side brings a person back.
  - name: Ant-lion's tithe
    tone: plain
    climates: [arid]
    where: [desert, scrub]
    seen: A funnel of sand, fifty feet across, has a plank laid out over it. Goat droppings lead along the plank.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, beast: creature giant-ant-lion}
        truth: <keeper> feeds <beast> a goat a week, and gathers what it flings out of its older meals, <coins 160> so far. It is about to grow wings. The goats have run out, and <keeper.first> asks travellers to step along the plank and look at something glittering. Those who fall must <save dex> or slide to the jaws. Once winged, it will make for <town>.
        says: Somebody <here.way> buys a goat every week and never has a herd.
        fact: Out of date. <keeper> fed them to an ant-lion, and can no longer afford goats.
      - tone: wry
        cast: {keeper: person, town: settlement, age: age}
        truth: The ant-lion is long dead. The funnel drains into a cool vault of <age>, where <keeper> keeps stolen goats, while the herders think they are appeasing a monster. Thirty are down there. Their owners in <town> would pay <coins 3> a head.
        secret: On a still night the sand bleats. A rope ladder is coiled under the plank.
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
      - cast: {town: settlement}
        truth: Each label marks a sleeper. A whole people lie below in skins of dried slime, and wake for a week after rain. <keeper.first> married one last time. Well sinkers from <town> have pegged out a shaft through the middle, and think <keeper.first> mad. The sleepers know where water lies under the whole waste.
        secret: One plot is marked with a toy. Wetted, it yields a six-year-old with <keeper.first>'s eyes, who was born thirty years ago.
  - name: Sun prison
    tone: grim
    climates: [arid]
    where: [desert, salt-flat]
    seen: A ring of bronze mirrors on posts is aimed at one spot. There a man's shadow lies on the ground, with nobody to cast it.
    twists:
      - cast: {keeper: person, town: settlement, age: age}
        truth: It is a tyrant's shadow, pinned by <age>, and held at night by a lamp. <keeper>, the last polisher, is out of oil, and has been burning <keeper.his> own bed and door. Six jars from <town> would last a year. Loose, it joins the first person whose shadow touches it, and strangles anyone who contradicts its host, for <damage 1d6> a round until a light is brought.
        says: There's a lamp that never goes out <here.way>. It's a shrine, and lucky.
        fact: It is a prison, and the lamp is nearly out.
      - cast: {keeper: person, local: person he, home: settlement}
        truth: It belongs to <local> of <home>, who left it as a pledge for a loan of <price 80>. The lender, <keeper>, keeps it in the glare, and the owner lies in a dark room, blistering. Each of the eight mirrors is worth <coins 20>.
        secret: The shadow spells with its fingers that the debt was paid, and that the receipt is under the third post.
  - name: Honey tomb
    tone: wondrous
    climates: [arid]
    where: [badlands, hills, desert]
    seen: Bees stream in and out of a crack in a rock-cut door, though nothing flowers for miles. A dark, sweet ooze runs over the sill.
    twists:
      - cast: {keeper: person, town: settlement, beast: creature honeyed-man}
        truth: Inside, <beast> has lain a century in honey, by his own wish, to become medicine, and now the bees are carrying him away. He wishes to be used on the sick of <town>, and needs carrying <term heavy>. A dealer, <keeper>, follows with four hired men, meaning to sell him by the ounce. Bearers get three mouthfuls.
        says: There's a hive in a tomb <here.way> whose honey heals anything.
        fact: Half true. The virtue is in the man who lies in it.
      - cast: {ruin: dungeon, age: age}
        truth: The bees feed on painted flowers in the tomb. A spoonful of the honey gives one memory of <age>; on a 1 in 6, it is a clear view of one room in <ruin>. After three spoons, <save int> or answer to a dead person's name.
  - name: Storm's eye
    tone: plain
    climates: [arid]
    where: [desert, scrub, badlands]
    seen: A pillar of blown sand stands in one place, a furlong across. Through thin places can be seen a tent and a donkey.
    twists:
      - tone: wondrous
        cast: {keeper: person}
        truth: The storm has crossed the waste since it was a sea, and <keeper> is the first thing that it ever saw stand still and look back. It has stopped to look too, and lets nobody near. Pushing through costs <damage 1d6>. <keeper.first> has food for a week. It will leave <keeper.him> for anyone who stands unflinching in it for three rounds, and will come once when that person calls.
        says: That sandstorm <here.way> hasn't moved since spring. There's a sorcerer in it.
        fact: False. There is only <keeper>, a pedlar, who cannot get out.
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: <keeper> keeps it whirling with a spinning top, and must whip the top every hour. Outside wait bailiffs from <town>, with a claim for <price 200>. <keeper.he> has not slept properly since spring, and will give the top to anyone who settles with them.
        secret: The donkey goes in and out at will, by a gully. The top works anywhere there is sand.
      - tone: grim
        cast: {keeper: person, foes: group dust-devil}
        truth: The wall is <foes>, who have been circling <keeper> for eight days, drinking the damp from <keeper.his> breath. The donkey died standing. They would leave for a full waterskin, slit and thrown. <keeper.he> has a day left, and no longer has the spit to call out.

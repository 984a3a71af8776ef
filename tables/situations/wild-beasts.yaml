situations:
  - name: Scratching post
    tone: plain
    never: [islet, wet]
    seen: Something very large has scraped itself against a rock here, leaving a greasy mark higher than a door and a heap of scurf.
    twists:
      - cast: {terror: great-lair}
        truth: This is the scratching place of <terror>, which comes every third dawn and shuts its eyes for a full minute while it rubs. A boulder is poised on top of the rock, and would do <damage 6d6>. It takes <check str> to start it.
        says: There's a rock <here.way> rubbed smooth, twelve feet up. Whatever did it is long gone.
        fact: False. <terror> comes there every third dawn.
      - cast: {terror: great-lair, town: settlement}
        truth: The scurf smells of <terror>. Anyone smeared with it is shunned by ordinary beasts for three days, their own horses included. There is enough for six people, or <coins 90> from a dealer in <town>.
        secret: A smeared coat lies here, torn to ribbons. The creature takes the smell for a rival's, and attacks wearers first.
      - tone: grim
        cast: {one: creature giant centipede, terror: great-lair, prize: valuable}
        truth: The scurf is crawling with lice as long as a forearm. The largest is <one>, starving for its host, and it runs straight towards <terror.place> if let off a lead. Stuck in the grease is <prize>, from somebody who got close.
  - name: Bear in armour
    tone: grim
    climates: [temperate, cold]
    where: [wooded, high]
    cast: {one: creature bear}
    seen: Wearing a dented breastplate and the rags of a surcoat, <one> sits with its back against a rock, like a tired man.
    twists:
      - cast: {local: resident}
        truth: It is a knight born in <local.home>, changed by a cursed spring, and has a week of human wits left. It scratches words in the dirt. Being recognised and called by name by <local>, a childhood friend, would cure it; but people there shoot bears on sight, and it has begun to look at the party's mule.
        says: There's a bear <here.way>, by <here.landmark>, that ate a knight and wears his things to mock us.
        fact: False. It is the knight.
      - truth: It put its head through the armour while eating the owner, and the steel has grown into its neck. It can swallow only soft things, and has been taking lambs and worse. It has <armour +2>. Cutting the straps takes <check dex> while it is busy with food. The owner's purse, <coins 70>, is still inside the plate.
  - name: Wolves' child
    tone: wondrous
    climates: [temperate, cold]
    where: [wooded, high, open]
    never: [farmland, islet]
    cast: {band: group wolf}
    seen: Sunning themselves on a ledge are <band> and a child of about seven. When the child stands, they all stand.
    twists:
      - cast: {local: resident, lair: lair}
        truth: The child was lost at two by <local> of <local.home>, a cousin, who has never stopped searching. The pack will follow wherever the child is taken, and sit round the house in silence. The child knows every track for ten miles, and can show in mime how many of <lair> there are.
        says: The wolves <here.way> have carried off a child, and are keeping it to eat.
        fact: They have reared it for five years. It is a cousin of <local>.
      - truth: The child is a wolf cub under a curse, and the pack is desperate. The cause is a silver bracelet, worth <coins 80>, that it nosed out of a grave. They let a gentle stranger near. Any beast that wears it takes human shape.
        secret: The child has yellow eyes, and chews at its wrist.
  - name: Spider's bridge
    tone: grim
    where: [high]
    never: [islet]
    seen: A gorge sixty feet wide is spanned by a bridge of grey silk, with handrails. Several long bundles hang beneath it.
    twists:
      - cast: {one: creature giant spider, local: resident}
        truth: The builder, <one>, takes every tenth traveller and lets the rest alone, so the carriers still use it, and hire a stranger to walk tenth. Knots on the handrail show nine since the last. A goat counts. The bundles hold <coins 2d6*10> and a ring that <local> of <local.home> would know for a brother's.
        says: The silk bridge <here.way> is perfectly safe. Nine of us crossed it only last week.
        fact: Half true. A spider takes every tenth.
      - cast: {who: person, lair: lair, prize: valuable}
        truth: "The spider is dead, and the bridge bears only one at a time. One bundle is alive: <who>, who was running from <lair> with <prize>. Cutting the bundle free takes two people, or one and <check dex>. The drop does <damage 4d6>."
  - name: Great egg
    tone: plain
    never: [glacier, wet, tundra]
    seen: An egg as big as a barrel lies in a scrape of warm sand. Something inside taps back when it is tapped.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: "It has lain here since its kind died out, waiting for an answer, and now hatches in 1d4 days: a bronze, flightless bird that follows the first face it sees. It eats a sheep a week, and in a year can be ridden. At dusk it calls, and listens. A dealer in <town> would have it stuffed."
        says: There's a dragon's egg <here.way>, by <here.landmark>, and the mother's coming back to burn us all.
        fact: False. It is a bird's, the last of its kind.
      - tone: wry
        cast: {band: group goblin, lair: lair talks}
        truth: It is plaster. Inside is a goblin with a knife, who means to be sold to somebody rich, and <band> are following to be let in at night. Found out, they offer to try it on <lair> for half shares.
        secret: There is a small air hole near the top, and it smells of onions.
      - truth: It is a stone that something has been brooding in error, and the tapping is gas trapped inside. Cracked, it knocks down all within ten feet for <damage 1d6>, and proves to be lined with amethyst worth <coins 220>.
  - name: Troll at sunrise
    tone: plain
    where: [high, wooded, wet]
    seen: A stone troll crouches with one arm thrown over its eyes. The other hand, deep in the shade of a crevice, is still flesh.
    twists:
      - tone: wry
        cast: {dungeon: dungeon}
        truth: The hand holds a sack with <coins 210> and will not let go, gripping for <damage 1d6> whatever comes near. A mirror would finish it. It can also write, and offers the sack and the way to <dungeon> for a tent. Under that the whole troll would thaw in a night, hungry.
        says: The sun caught a troll <here.way>, with its money still on it. Safe as a statue.
        fact: Half true. One hand was in the shade.
      - tone: grim
        cast: {one: creature troll, town: settlement}
        truth: Its mate, <one>, comes nightly to hold the hand and bring it food. She has carried off two people from <town> and ordered them to mend him. She has broken a finger of each for every week that they have failed. They are in a pit nearby, and it is nearly a week again.
        secret: Someone has rubbed the stone cheeks with blood, to make them look warm. She would let them go if gently told the truth.
  - name: Boar with a sword
    tone: plain
    where: [wooded, wet]
    cast: {one: creature boar}
    seen: A jewelled hilt stands out of the shoulder of <one>, old and grey, which is rooting here. The wound healed long ago.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: The sword is worth <coins 240>, and can be drawn with <check str> by someone on the boar's back. The relief is such that it follows that person about for a week. It was lost by <town.ruler> of <town>, who tells the story differently.
        says: There's a pig <here.way> walking round with a fortune stuck in it. It's killed three who tried.
        fact: True. The sword can be drawn without killing it.
      - tone: grim
        truth: The boar died years ago, and the sword, worth <coins 240>, keeps it going. It cannot be killed until the blade is out, and then falls to bones. Anyone run through with it goes on in the same way, healing nothing and feeling nothing.
        secret: It does not breathe, and what it eats falls out underneath.
  - name: Crows' exchange
    tone: plain
    never: [glacier, wet]
    cast: {band: group gallows crow}
    seen: Buttons, keys and bits of glass are laid out in rows on a flat rock. Behind the rows stand <band>, watching.
    twists:
      - tone: wry
        cast: {prize: valuable, town: settlement}
        truth: "They trade for meat, and price by shine: a steel thimble costs a whole sheep, and <prize>, being muddy, a sausage. They can be commissioned, and in two days will steal any small bright thing from <town>."
        says: The crows <here.way> keep a shop. I got my own spectacles back for a rabbit.
        fact: True. They trade, and take orders.
      - tone: grim
        cast: {lair: lair}
        truth: It is all from the dead, and they sell the whereabouts of bodies. For a day's food they lead the way to a fresh one with <coins 3d6*5>, near <lair.place>. Then they fly ahead and rouse <lair.who>, in hope of more bodies.
        secret: The newest buttons still have thread in them, and cloth, and the cloth is wet.
      - tone: wondrous
        cast: {terror: great-lair, spell: spell}
        truth: "The rows are a map of the stars, as they stood on the night when a magician put on feathers and stayed too long. She is the eldest crow, three hundred years old, and lacks one thing to finish it: something bright from the bed of <terror>. Given that, she stands up a woman, teaches <spell>, and blows away as dust."
  - name: Ogre's burden
    tone: grim
    never: [glacier]
    cast: {one: creature ogre}
    seen: With a child's body wrapped in a tent on its knees, <one> sits rocking. It has laid out apples in a row, and none has been touched.
    twists:
      - cast: {local: resident, prize: valuable}
        truth: It found the child lost and feverish, and nursed it for nine days. Hunters from <local.home> mean to kill it for murder. It gives up the body, and <prize>, to anyone gentle. <local> would call off the hunt on seeing that there is no wound.
        says: An ogre took a little girl, and it's sitting <here.way> with her yet. We're sharpening everything we have.
        fact: Half true. She died of fever, and it tried to save her.
      - cast: {town: settlement}
        truth: The child is alive, and has shammed dead for two days, because the ogre eats only what it has chased. It is waiting for her to run. Drawn off for three rounds, it loses her. Her parents in <town> have already dug the grave.
        secret: One small hand is clenched, and opens and shuts whenever the ogre looks away.
  - name: Ant road
    tone: plain
    never: [glacier, cold, islet, wet]
    seen: A column of ants as long as fingers crosses the ground. Those going one way are empty, and each one coming back carries a coin.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: They are emptying a buried chest, sixty paces west of <mark>, to build with. Under the turf they have made a copy of a city that stood here, knee high, and are roofing it in silver. The chest has <coins 150> left, and the nest as much again. Digging into the nest costs <damage 1d4> a round for five rounds, unless it is smoked first.
        says: Money walks by itself <here.way>. It's a dead miser, calling it in.
        fact: Ants are moving it from a chest near <mark>.
        promises: {mark: "Sixty paces west, ants are carrying silver out of a buried chest."}
      - tone: wry
        cast: {town: settlement, who: person}
        truth: The line comes from the strongbox of <town.ruler> in <town>, where a servant is to hang for the shortfall. <who> trained them, with honey on the coins, and sits at this end with a jar and <coins 190>.
        secret: The coins are sticky. A honeyed trail would send the ants anywhere, including back.
  - name: Trapped unicorn
    tone: plain
    where: [wooded]
    cast: {one: creature unicorn}
    seen: Its horn driven a foot deep into a tree, <one> stands trembling. Flowers have come up in the ground that it has torn.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: A poacher dodged its charge, and has gone to <town> for a saw. The horn is worth <coins 400>, and the beast dies without it. Cut free in an hour's work, it looks once at each rescuer, who remembers it every day after. It will come once when called, to cure a poisoning or to charge.
        says: There's a unicorn stuck in a tree <here.way>, and a fortune for whoever gets there with a saw.
        fact: True. It would repay being freed.
      - tone: grim
        cast: {town: settlement}
        truth: It is pinning something. Inside the hollow trunk is a plague, in the shape of a thin grey woman, who calls out sweetly for help. The unicorn is nearly dead of thirst. If it is pulled out she goes to <town>; burning the tree ends her.
        secret: It braces its feet against rescuers, and every leaf on the tree has spots.
  - name: Cockatrice yard
    tone: plain
    where: [open, high]
    needs: [settled]
    never: [tundra, mountains]
    seen: Stone mice, stone sparrows and one stone fox lie scattered round a derelict henhouse. They are exquisitely detailed.
    twists:
      - tone: wry
        cast: {one: creature cockatrice, town: settlement}
        truth: The tenant is <one>, which sleeps at noon. The figures sell for <coins 5> each in <town>, and there are thirty, the best nearest the door. After a week they come back to life, on the buyers' mantelpieces.
        says: Some carver's left his whole stock lying about <here.way>, by <here.landmark>. Help yourself.
        fact: False. A cockatrice makes them, and they do not stay stone.
      - tone: grim
        cast: {who: person, one: creature cockatrice, town: settlement}
        truth: <who> keeps <one> in a hood, and sells its victims as carvings. A patron in <town> has tired of animals, and has already taken delivery of a beggar. <who.first> asks travellers in out of the weather, and seats them facing a curtain.
        secret: There is not a chisel or a chip of stone on the premises.
  - name: Beavers' prisoner
    tone: plain
    climates: [temperate, cold]
    where: [wet, wooded]
    seen: A beaver dam has been built out of spears, tent poles, oars and a ladder. Lamplight shows through the roof of the lodge.
    twists:
      - tone: wry
        cast: {who: person, dungeon: dungeon}
        truth: <who> is inside, with a broken leg, and has been fed on bark for a month by beavers who think <who.him> a slow kit. They will not let their baby go. <who.he> whispers, through the sticks, a true account of who lives in <dungeon>, holding back the best part until rescued.
        says: The beavers <here.way> have learned to talk. I heard one cough and say pardon.
        fact: They have adopted a traveller.
      - cast: {item: item}
        truth: The light is foxfire, and under it lies <item>, dragged in with the rest. Getting it means pulling out the one spear that holds the dam. The flood does <damage 2d6> to all who fail to <save dex>, and leaves the beavers homeless.
  - name: Migration
    tone: plain
    where: [open]
    needs: [wild]
    never: [farmland, islet]
    seen: The ground is beaten to dust in a band half a mile wide. A low thunder comes and goes, and pebbles tremble.
    twists:
      - cast: {band: group aurochs, lair: lair}
        truth: A vast herd circles this plain without stopping, with <band> in the lead, and passes every hour. A dead trader's packs lie in mid-track, holding <coins 180>, and take fifty minutes to reach, search and leave. Turned with fire, the herd would stampede to <lair.place> and trample half of those who live there.
        says: Don't camp on the bare strip <here.way>, however flat it looks.
        fact: True. A herd comes through every hour.
      - tone: wondrous
        cast: {mark: landmark}
        truth: The herd died out before the first spear, and still passes at dawn and dusk, unseen, a million strong, with a smell of rain and warm hide. Anyone in the way must <save dex> or take <damage 2d6>. One who leaps at the right moment, with <check dex>, can ride to <mark> in ten minutes.
        secret: Hoofprints appear in the dust by themselves, stragglers first. A single bush marks a spot that they all go round.
      - tone: wondrous
        cast: {band: group wolf, mark: landmark}
        truth: The herd has just gone, leaving a lame calf and <band> closing in. The calf is white, and has a gold ring in its nose worth <coins 90>. Whoever brings it after the herd, as far as <mark>, sees the whole herd kneel to it, and is never charged by a horned beast again.
  - name: Harpies' ledge
    tone: grim
    where: [high]
    needs: [wild]
    cast: {band: group harpy}
    seen: On a row of rocks sit <band>, singing softly. Below them a dozen ragged people stand with their faces turned up, too thin to be standing.
    twists:
      - cast: {who: person, town: settlement}
        truth: The listeners have stood for nine days, and the harpies eat whichever falls. Anyone in earshot must <save int> or join them. <who>, who is deaf, brings water daily from <town> to a sister among them, and props her up with a forked stick. A louder noise frees all for one round.
        says: Don't go <here.way> without wax in your ears. It's my mother's voice they sing in, and she's been dead ten years.
        fact: True. Harpies hold a dozen listeners there.
      - cast: {prize: valuable, town: settlement}
        truth: The listeners are dying of a wasting sickness, and came by choice, because the song stops all pain. The harpies wait until each is dead. A father from <town> offers <prize> to have his son dragged home. The son begs to be left.
        secret: The son is not sick at all, only grieving, and would recover in a month.
  - name: Glue trail
    tone: grim
    needs: [settled]
    never: [dry, glacier, cold, islet, mountains]
    seen: A glistening trail a yard wide crosses the ground. Stuck in it are leaves, small birds and a boot with the foot bones still inside.
    twists:
      - cast: {one: creature cottage snail, town: settlement, who: person}
        truth: Half a mile on is <one>, which means no harm. <who>, a herd child from <town>, is stuck in its fresh trail, and the slime shrinks as it dries, crushing by nightfall. Vinegar or wine loosens it. Rescuers must <save str> or stick too. The child has stopped shouting, to save breath.
        says: There's a shining road <here.way> that wasn't there last week. It must lead somewhere fine.
        fact: False. It is a giant snail's trail, and holds fast.
      - cast: {lair: lair man-eater}
        truth: Whoever steps on it must <save str> or stick until freed with vinegar or wine. <lair> have learnt to walk the trail each evening and pick off what it has caught. Earlier pickings left their boots, with <coins 35> in one heel.
  - name: Giant's cairn
    tone: plain
    where: [high, open]
    never: [farmland]
    cast: {one: creature hill giant}
    seen: Boulder by boulder, <one> is building a cairn sixty feet long. A grey hand as big as a door still shows at one end.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: It is burying its mother, who remembered these hills being made, and was killed by <terror>. It sings the name of each stone as it sets it. Those who carry stones for a day are kin, and it will fight that one battle beside them. Her armlet <term heavy> is worth <coins 230>; it follows a thief until one of them is dead.
        says: A giant's piling rocks <here.way>, day and night. It's a fort, and we're next.
        fact: False. It is a grave, and the giant wants help.
      - tone: grim
        cast: {prize: valuable, town: settlement}
        truth: The buried one is its brother, stunned and not dead, who meant to eat his way through <town>. He wakes in 1d6 hours. With four helpers the cairn will be heavy enough by then, and it pays with <prize>. Otherwise he gets out.
        secret: Dust puffs from between the stones, once a minute.
  - name: Rats' tithe
    tone: plain
    needs: [settled]
    never: [glacier, wet]
    cast: {band: group giant rat}
    seen: In single file, <band> carry crusts and rinds to a crack under a rock, and come out with nothing. None of them eats.
    twists:
      - tone: wondrous
        cast: {town: settlement, who: person}
        truth: <who> has lain walled up below for two years, and once shared a prison loaf with their mother. They have kept <who.him> alive ever since, through five generations, and many have starved to do it. Digging takes a day. A brother in <town> laid the stones. Rats will do the bidding of whoever lifts them, once.
        says: The rats take our bread and don't eat it. They carry it off <here.way>, every night.
        fact: True. They are feeding a prisoner.
      - tone: grim
        cast: {town: settlement, prize: valuable}
        truth: Below is a knot of fifty rats grown together by the tails, which thinks, and cannot move. It offers <prize> for a lift to <town> in a covered basket. Once there it rules every rat in the place, and the cradles are not safe. Fire kills it.
        secret: It knows the party's names, from the rats that have been in their packs.
  - name: Hunter's blind
    tone: plain
    never: [glacier, desert, salt-flat, islet]
    seen: A hide of woven brushwood overlooks a tethered goat. The goat is unharmed. The back of the hide has been torn open.
    twists:
      - tone: wry
        cast: {terror: great-lair man-eater}
        truth: "The hunter was waiting for <terror>, and left a notebook of its hours: it is away from home from dawn until noon. There is also one great barbed arrow, which deals triple damage. The goat has seen everything, and faints when the creature is within a mile."
        says: A famous hunter's gone <here.way> with a goat, so our troubles are as good as over.
        fact: Out of date. The goat is well, and the hunter's notes and best arrow are still there.
      - tone: grim
        cast: {one: creature werewolf, town: settlement}
        truth: The hide was torn from inside. The hunter, <one>, tethers a goat each full moon, hoping to eat that instead of people, and always goes past it. He is washing in a ditch, and does not know whose hair is under his nails. He asks to be chained, or else killed, before he goes home to his children in <town>.
        secret: The shreds of clothing have burst at the seams, and there is no blood on them.
  - name: Bees in the skull
    tone: plain
    never: [glacier, tundra]
    seen: The skull of some huge beast lies on its side, humming. Dark honey runs from the eye socket.
    twists:
      - tone: wry
        truth: "The honey gives the dead beast's strength, with <term advantage> on feats of force for an hour, and its temper: <save int> or attack whoever next contradicts. There are six doses. Taking them without smoke costs <damage 1d6> in stings."
        says: A spoon of the honey from the big skull <here.way> and my wife lifted the cart off me. Then she threw it at me.
        fact: True. It gives strength and a foul temper.
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: The bees have built their comb in the shape of the brain, and the beast has begun to think again. It speaks in a drone, of ice and of forests that it walked through as through grass. It was killed by <terror>, and tells of an old wound on the left side (<attack +2>) to anyone who will sow flowers enough to keep it thinking through the winter.
  - name: Lame centaur
    tone: plain
    where: [open, wooded]
    never: [islet]
    cast: {one: creature centaur}
    seen: Lying awkwardly among scattered star charts is <one>, with one foreleg splinted. A knife has been laid out neatly on a cloth.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Its herd's custom requires it to use the knife. But it has counted one slow star for sixty years, which is about to complete its round, and it longs to see that. Mending takes six weeks in a sling, in a stable at <town>. It repays this by reading the sky for each helper, good for one rerolled save.
        says: The horse-folk have cast out a murderer <here.way>, and broken its leg.
        fact: It fell. The knife is their custom, and the leg could be mended.
      - tone: wry
        cast: {mark: landmark, lair: lair}
        truth: It broke the leg on purpose, having read in the stars that it will die at <mark> within the week. It begs to be guarded and on no account moved. Tonight <lair> will find its trail. The only ground that it can be dragged over leads to that very place, where in fact it would be safe.
        secret: The chart has a fly squashed on it, exactly where the fatal star is.
  - name: Toad's jewel
    tone: plain
    where: [wet, wooded]
    never: [cold]
    cast: {one: creature giant toad}
    seen: In a hollow sits <one>, as wide as a cart. A green stone glows in its forehead, and moths come to it all night.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The stone has been nine hundred years growing, and holds the light of every moon that the toad has sat under. It sweats near poison, and is worth <coins 260>. It goes dull if the toad is killed. The toad drops it for a minute if set on red cloth. <town.ruler> of <town>, who is being slowly poisoned, has need of it.
        says: The old toad <here.way> has a jewel in its head. One good blow and you're rich.
        fact: False. The stone goes dull unless it is got from the living toad.
      - cast: {faction: faction}
        truth: The stone is a pendant, whose chain has grown into the skin. Its wearer was a courier for <faction>, and the despatch case is still in the toad. Salt water makes it disgorge. The despatches name their spies, whom <faction.rival> would hang.
  - name: Wild dogs' master
    tone: plain
    never: [glacier, islet]
    cast: {band: group wild dog}
    seen: Round a dead man in a huntsman's coat lie <band>. They have brought him small game, which is heaped by his hand.
    twists:
      - tone: grim
        cast: {lair: lair}
        truth: They let nobody near, but obey whoever blows the whistle round his neck. Getting it takes <thief sneak>. They are starving, and will not touch the heap, or him. They can track anything, and pull always towards <lair.place>, where he got his wound.
        says: The huntsman's hounds are still with him, <here.way>, and we can't get close to bury him.
        fact: True. They obey whoever has his whistle.
      - cast: {who: person he, local: resident}
        truth: He is not quite dead, and has lain three days with a bolt in his back. Healed, he is <who>, and was shot by <local> of <local.home>, who took him for a deer and ran. He asks to be carried home in secret, and two of the dogs will follow whoever does it.
        secret: One dog lies across his chest, and rises and falls a little.
  - name: Moulting ground
    tone: plain
    where: [high, open]
    never: [farmland, islet]
    seen: Feathers as long as oars lie over an acre of ground. Each drifts a little above the ground, never quite settling.
    twists:
      - tone: wondrous
        cast: {town: settlement, mark: landmark}
        truth: They fell from a bird that has never landed, and is still somewhere overhead. Holding one, a person falls as gently as a leaf. They keep the power for a month, and fetch <coins 30> in <town>. There are nine. Anyone carrying more than two in a wind must <save str> or be blown to <mark>.
        says: Hold a feather from <here.way> and you can fly.
        fact: Half true. The holder only falls slowly, and goes where the wind does.
      - tone: wry
        cast: {band: group cloud sheep, who: person}
        truth: The bird is long gone, and <band> have been eating the quills. They hang thirty feet overhead, bleating. <who> pays <coins 15> a head to have them pulled down, and a fleece makes a pack weigh nothing.
  - id: minotaurs-holiday
    name: Minotaur in the open
    tone: plain
    never: [glacier, wooded, swamp, mangrove, islet]
    cast: {one: creature minotaur}
    seen: In the most open spot for miles, <one> walks ten paces, turns left, walks ten more and turns left again. It is trembling.
    twists:
      - tone: wry
        cast: {dungeon: dungeon}
        truth: It came out of the ground by mistake and is terrified of the lack of walls. Led blindfold to the entrance of <dungeon>, or any deep cellar, it leaves its nose ring behind, and will not harm the guides. A sudden view makes it charge.
        says: There's a bull-headed man <here.way> pacing out the foundations for something. There goes the neighbourhood.
        fact: He is lost without walls.
      - tone: wondrous
        cast: {item: item}
        truth: It is pacing out a maze that was pulled down three thousand years ago, and has nearly reached the middle. Anyone who follows every turn, with <check int>, sees the walls too, and a pedestal with <item>. The minotaur fights whoever reaches it first.
        secret: Rain and dust stop in straight lines in the air. Outsiders can walk through the walls, but find nothing.
      - cast: {dungeon: dungeon}
        truth: It has lost the end of its string. The ball lies a mile off, and the string leads from it to the entrance of <dungeon> by the easiest ground. Whoever holds the ball can always retrace their steps. The minotaur gives it up to anyone who will lead it home.

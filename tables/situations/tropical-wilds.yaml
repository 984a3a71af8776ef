situations:
  - name: Strangled king
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A strangler fig has grown in the exact shape of a seated man, thirty feet high. The statue inside has crumbled away.
    twists:
      - tone: wondrous
        cast: {town: settlement, ruin: dungeon}
        truth: The fig has learned the statue's office along with its shape. Disputants sit beneath it, and fruit falls in the lap of the one who is right. It wants its crown, a bronze hoop now used as a well rim in <town>. In return it gives six figs that each feed a person for a week, and points the way to <ruin>.
        says: There's a stone king <here.way> who judges truly.
        fact: The stone is long gone. The tree that grew over it still judges.
      - tone: grim
        cast: {foes: group giant-bat}
        truth: The hollow can be climbed from inside, past <foes>. The statue's eyes are still lodged in the roots, two moonstones worth <coins 110> each. When one is pulled, the fig clenches; <save dex> or be held until cut out.
        secret: A skeleton hangs by the left eye, one arm cut half through with a flint. Fire at the trunk loosens its grip.
  - name: Green well
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A round shaft drops sixty feet to green water. A stone platform juts over it. Far down, clothes are spread on a ledge.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: People thrown in to bring rain have been swimming to a side cave for generations, and now number thirty. They live on the offerings. <keeper> wants a rope for a sick child, and a healer from <town>, without the worshippers finding out. The fee is <treasure>.
        says: Nobody thrown in the well <here.way> has ever floated up. The god keeps them all.
        fact: Half true. They are alive, in a cave.
      - tone: grim
        cast: {local: resident, beast: creature crocodile}
        truth: The clothes are a diver's, left a month ago. The floor is strewn with <coins 340> in gold frogs, ten feet down, under <beast>, white and blind. It hunts by splashes. Each dive brings up a tenth. <local> of <local.home> sent the diver down to clear a debt, and is looking for another.
  - name: Parrot tongue
    tone: plain
    climates: [tropical]
    where: [jungle, woods]
    seen: Grey parrots fill the trees over some mossy house platforms. They are talking together, in no living language, in the voices of men, women and children.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: They are the last speakers of the tongue of <age>, and hand down its lullabies and its prayers for rain from nest to nest. <keeper> has listened for twenty years, but a trapper has sold the eldest bird to <town.inn> in <town>, and the flock is forgetting. If it is returned, <keeper.he> will read any one inscription, or teach the word that opens their doors.
        secret: One parrot only ever counts paces. Followed from the largest platform, they lead to a jar holding <coins 110>.
        says: Ghosts talk in the trees <here.way>, all day long.
        fact: They are parrots, speaking the language of <age>.
      - tone: grim
        cast: {treasure: valuable}
        truth: They repeat the village's last evening, always in order, ending in screams. Just before that, one voice tells a child where to hide. The bird that says it flies to the place each time. There lies a jar with small bones and <treasure>. Burial quiets them.
      - tone: wry
        cast: {talkers: lair talks}
        truth: They have picked up some newer phrases, from roosting near <talkers>. For a day's fruit they perform them all, giving the names, grudges and sentry calls there. They will afterwards repeat the party's plans to the same audience.
  - name: Silk ants
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A column of ants carries scraps of coloured silk into a mound, instead of leaves. Each scrap has part of a picture on it.
    twists:
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: They are dismantling a painted map in a buried tomb, and lining their galleries with coasts that have since sunk. A day spent robbing the column and matching edges, with <check int>, recovers the way to <ruin> and a plan of three rooms. In a week it will all have been eaten.
        says: The ants <here.way> are carrying off a picture, a bit at a time. I saw an eye go by.
        fact: True. It is a map.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The silk is the tent and hammock of <keeper>, an envoy, who lies a furlong off with a broken leg. The ants will finish the cloth by dusk, and have begun on the bandages. The envoy carries the terms of a peace for <town>, and promises anything at all to be carried there. Bearers take <damage 1d4> in bites.
        secret: The envoy's two porters are in the mound already. <keeper.first> kept the ants busy by cutting their hammock ropes.
  - name: Corpse lily
    tone: plain
    climates: [tropical]
    where: [jungle, swamp]
    seen: A mottled bud as big as a hay cart squats among the roots. Several people sit round it at a distance, with cloths tied over their faces.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group ghoul}
        truth: It opens once in thirty years, this week, and its smell will fetch <foes> from miles around. <keeper> wants the pollen, worth <coins 160> to perfumers in <town>, and offers half to guards who will stand all night in the stink.
        says: Something huge has died <here.way>. People are going out to smell it.
        fact: It is a flower, and ghouls are going too.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: It smells, to each person, of their own death, whether smoke, seawater or clean sheets. Whoever sniffs has <term advantage> the next time that they face that end. <keeper> smelt only <keeper.his> own kitchen in <town>, and has not dared go home. The hearth there leaks fumes.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: It grows from a grave, and when it opens, tonight, the dead speak through it until dawn. <keeper> has waited twelve years to ask a sister who killed her. The killer, from <town>, sits beside <keeper.him> with a billhook, and has been <keeper.his> comfort all that time. <keeper.first> asks the party to stay and bear witness.
  - name: Hooked bough
    tone: grim
    climates: [tropical]
    where: [jungle, wooded-hills]
    never: [islet]
    seen: A good, wide path runs under one huge bough. Hats lie all over the ground there. A narrow, muddy path goes round.
    twists:
      - cast: {town: settlement, beast: creature asanbosam}
        truth: On the bough sits <beast>, which takes the last of any file, without a sound. The purses of its meals, <coins 210>, hang in a fork fifty feet up. A woman from <town> comes every month to sit by her son's hat. It never takes from people walking abreast.
        says: The good path <here.way> is quite safe. Six of us took it, and only the boy at the back wandered off.
        fact: He was taken. Something sits above that path.
      - cast: {keeper: person, town: settlement}
        truth: The thing on the bough died years ago. <keeper>, who lost a leg to it, now sits there with its hooks and robs the dead as it did. Three from <town> have gone that way. Their purses, with <coins 90>, hang unopened in the fork. The hooks do <damage 1d6>, and lift a victim ten feet.
        secret: A peg leg has left a line of holes at the foot of the trunk. The hooks make grapnels that never slip.
  - name: Rain door
    tone: plain
    climates: [tropical]
    where: [jungle, hills, wooded-hills]
    seen: A carved doorway stands in a cliff behind a curtain of rain. The rain is ten feet wide, and falls from a clear sky.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: The cloud was chained here by <age> to keep the door, and has watched a thousand years of others go by to the sea. Freeing it takes <thief locks>, at the top of a wet cliff. It follows its rescuer for a month, raining when asked, and then rises and is lost among the rest.
        secret: The threshold is worn through by the drip. In the hole lies the key to the chain.
        says: A god weeps over a doorway <here.way>, for the sins of those inside.
        fact: It is a cloud, and it is chained there.
      - tone: wry
        cast: {keeper: person, foes: group dart-frog}
        truth: Only the dry may enter; the door shuts against anyone with a drop on them. Inside is a shrine with <coins 260> in jade, and <foes> live on the lintel. <keeper> has tried nine umbrellas, and will go halves with a better idea.
        secret: The carvings show priests arriving inside large jars. One such jar lies whole in the ferns.
  - name: Elephant graves
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet]
    seen: Elephant skulls lie in a ring on trampled ground, all tuskless. The earth around them is marked by trunks, stroking.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: The herd comes each full moon to mourn, and has noticed. It has begun flattening one farm for every missing tusk, at night, with the sleepers inside. Six pairs are in a dealer's shed in <town>. He wants <price 600>, and the farmers, who have nothing, are digging pits.
        says: The elephants <here.way> are killing us in our beds, and we never touched their dead.
        fact: True. They want the tusks back.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The elephants draw the tusks themselves, and carry them to a cave where they have stood the ivory of all their mothers, like a white forest. <keeper>, whom they raised, knows where, and has trusted a new friend from <town>. As much as one person can carry would fetch <coins 500>. The herd kills anyone who smells of it.
        secret: The friend's pack is oddly long. It holds a saw, and a buyer's letter.
  - name: Great crossing
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    needs: [river]
    never: [islet]
    seen: Both banks of <river> are worn into chutes by hooves. Fifty thousand antelope stand on one side, eating the land bare, and will not go in.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: They cross when one goes first, and the old cow who always did is in a pen at <town>. Behind them the herds are still arriving, horizon to horizon, and the rains, which follow them, are waiting too. Anyone in a hide could lead them, but must <save dex> or take <damage 2d6> in the rush. Grass springs in that person's footprints for a year.
        says: The river's poisoned <here.way>. The great herd won't set foot in it.
        fact: The water is sweet. The herd has lost its leader.
      - tone: grim
        cast: {keeper: person, foes: group crocodile}
        truth: The ford holds <foes>, who by old treaty take one in a thousand. <keeper> has staked the far bank so that none can climb out, and collects the hides downstream. The antelope have seen it, and are starving where they stand, calves first. Pulling the stakes means an hour in the water. Among them hangs an old bull's horn, which calls a stampede, once.
  - name: Lightning nest
    tone: plain
    climates: [tropical]
    where: [savanna]
    seen: A flat-topped tree has been struck so often that it is charcoal. In its fork lies a nest of fused sand and spearheads.
    twists:
      - tone: wondrous
        truth: The storm bird's egg is in it, and hums. It is the size of a head, and full of moving light. Anyone wearing metal within twenty feet must <save dex> or take <damage 2d6>. Wherever the egg is kept, it thunders daily until it hatches, in a month, and burns the house.
        says: The tree <here.way> is cursed. Heaven strikes it every storm.
        fact: The lightning is nesting there.
      - tone: wondrous
        cast: {keeper: person}
        truth: The chick has fallen out, and sits crackling in the grass, the size of a goose. No rain will come while its mother searches, and her shadow crosses the plain daily, a mile from tip to tip. <keeper> has it under a basket, and has come to love it. Whoever climbs up and puts it back will never be struck.
        secret: It eats iron. Fed a sword, it coughs up a pellet that strikes once for <damage 3d6> when thrown.
      - cast: {keeper: person, den: lair}
        truth: <keeper> steals spears to line it, believing that this keeps the lightning from a herders' camp, and is right. The herders, now unarmed, are expecting trouble from <den>. They mean to take their spears back, and hang the thief. Twelve from anywhere else would save everybody.
  - name: Night smithy
    tone: plain
    climates: [tropical]
    where: [savanna]
    seen: A ring of rocks is white with chewed bone. In the middle stands a smith's anvil, with a set of clothes folded on it.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group wild-dog}
        truth: The smith, <keeper>, runs as a hyena by night, and cannot change back unless the clothes are where they were left. A child from <town> took the belt, and is wearing it there. The hyena scratches an offer of a fine spear in the dust. Meanwhile <foes> harry it.
        says: A hyena's eaten the smith, <here.way>. It's picked up his way of tutting at a badly shod horse.
        fact: It is the smith, <keeper>.
      - tone: grim
        cast: {local: resident, foes: group gnoll}
        truth: Anyone may leave a broken weapon here with a goat, and find it mended by dawn. The work is done by <foes>, with iron from the gear of those who stayed to watch. Lately they have left the goats untouched, and scratched a small, upright figure on the anvil. An apprentice of <local> of <local.home> came here a month ago.
        secret: The clothes are the apprentice's. He is alive, chained to their bellows in a cave close by.
  - name: Last waterhole
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet, river, shore]
    seen: A pool has shrunk to a few yards of mud. Lions, zebra and baboons lie round it together, and go down to drink one at a time.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The drought truce was made before there were people, and holds while nobody spills blood here. A traveller who waits in turn may sleep among the lions. <keeper>, a hide hunter from <town>, is digging a shooting pit. If the truce breaks, the beasts will go to the village wells. Whoever stops the shot, without drawing a drop, will be led to water by some beast whenever they are dying of thirst.
        says: The beasts <here.way> take turns at the water, and there's a place in the line for people.
        fact: True. A truce holds there in the dry months.
      - tone: wry
        cast: {treasure: valuable, beast: creature hippopotamus}
        truth: The spring is blocked by <beast>, which has sat on it to keep cool. Shifting it refills the pool in a day. The baboons, who rob travellers, will pay with <treasure>. It would get up to chase anyone standing between it and the mud's deep end.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The beasts keep a place in the line for a child, <keeper>, lost two dry seasons ago and now living with the baboons. The parents have come from <town> with a net. The child does not know them, and will not live through another dry season here. Seizing <keeper.him> here would break the truce, and elsewhere the troop is sixty strong.
  - name: Firefly tree
    tone: plain
    climates: [tropical]
    where: [mangrove, swamp]
    seen: Every leaf of one tree carries a firefly, and at night they all flash together. Boatmen have cut a mooring post beside it.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Boats steer by it. <keeper> has been moving the insects, a jar at a time, to a tree beside a tide race, and stripping the boats and bodies that wash up. Seven from <town> have drowned. Their goods, worth <coins 150>, are under <keeper.his> floor.
        says: The lamp tree <here.way> has taken to walking. Two boats lost.
        fact: Half true. <keeper> is moving the fireflies.
      - tone: grim
        cast: {beast: creature adze}
        truth: One flashes red, and out of time. It is <beast>, hiding in the crowd, and it visits some stilt houses near by every night. The neighbours are sick with envy and near to knives. Their headwoman's baby has stopped feeding. A jar baited with palm oil and blood will catch it.
      - tone: wondrous
        cast: {local: resident}
        truth: They are the souls of the drowned, one each, and all beat with one slow pulse. For a quiet watcher they draw together into faces. One asks that <local> of <local.home> be told to stop waiting, and to look under the hearth. There is <coins 120> there, and the messenger is meant to have a quarter.
  - name: Tide temple
    tone: plain
    climates: [tropical]
    where: [mangrove]
    needs: [coast]
    seen: Stone steps go down among the roots to a door that shows only at the lowest tide. Oysters have been chipped from its hinges.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: The door is clear for half an hour a day. Inside sits a statue of <age>, on which the sea has been growing pearls for a thousand years, <coins 280> in all, so that it shines in its own light. Each ten minutes' work frees a quarter. The door opens inwards, and cannot be moved once the water is knee deep.
        secret: Scratches on the ceiling lead to an air pocket, big enough for two.
        says: There's a pearl god <here.way>, and the door stands open all through the ebb.
        fact: It is clear for only half an hour, and then holds whoever is inside.
      - tone: wry
        cast: {town: settlement, treasure: valuable, foes: group mudskipper}
        truth: It is the chapel of <foes>, whose idol is a ship's figurehead. She is rotting, and they think it is their fault. They offer <treasure> for a new one from a carver in <town>, with the same squint.
  - name: Drifting island
    tone: plain
    climates: [tropical]
    where: [swamp, marsh]
    seen: An acre of matted papyrus, with a hut and three goats on it, is moored to a dead tree by a fraying rope.
    twists:
      - tone: grim
        cast: {keeper: person she, mark: landmark}
        truth: <keeper> has kept a husband here, afloat, since he died and went on walking. He does no harm while he has the goats to tend. The rope will part in 1d4 days. She cannot pole him ashore alone, and he has begun to count her among the goats. Led to <mark>, where they met, he would lie down.
        says: There's a herdsman on the floating farm <here.way> who's not sat down in two years.
        fact: True. He is dead, and his wife cannot part with him.
      - tone: wry
        cast: {keeper: person, foes: group lizardfolk}
        truth: The island is a nest, and the warmth of its rotting is hatching sixty eggs. <keeper> towed it off in ignorance. Their parents, <foes>, lie round it with only their eyes showing, afraid to attack in case of breakage. Both sides want an interpreter.
        secret: The goats will not graze one corner. <keeper.first> has been eating omelettes.
  - name: Leech doctor
    tone: plain
    climates: [tropical]
    where: [swamp, marsh]
    seen: A stone couch lies awash in black water, under a roof of orchids. Crutches hang from the branches all round.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, beast: creature giant-leech}
        truth: An hour on the couch brings <beast>, very old and skilled, which draws any disease for <damage 1d6> in blood. It is now full of other people's plagues. <keeper> wants to sell it to an enemy of <town>; killing it in the water would be as bad. Landed and burnt, it harms nobody, and cures nobody again.
        says: There's a holy pool <here.way>. Lie down in it and shut your eyes. I went on a stretcher and walked home.
        fact: The cure is real. It is the work of a leech, now swollen with plagues.
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: The water takes an ailment and gives it to the next to lie there. <keeper> arrived with a stammer, got gout, and is waiting for someone with something better. <keeper.he> is very hospitable to anyone who looks only slightly ill, and has advertised in <town>.
  - name: Vinegar jar
    tone: plain
    climates: [tropical]
    where: [swamp, jungle, farmland, marsh]
    seen: A stilt house is hedged with thorns, all pointing inwards. Under it stands a jar of vinegar as tall as a woman.
    twists:
      - tone: grim
        cast: {town: settlement, beast: creature penanggalan}
        truth: The midwife who lives here is <beast> by night, and planted the thorns herself. They have held for nine years, but goats are eating them. Her own daughter is near her time. She begs for an iron grille from <town>, or else for someone to fill her neck with broken glass while the head is out.
        says: The midwife <here.way> is too proud to come out at night. We lost a child by it.
        fact: She dares not. At night her head comes off, and hunts.
      - tone: wry
        cast: {keeper: person}
        truth: <keeper> pickles limes, and has been taken for a flying head on account of the smell. The neighbours planted the hedge, and mean to burn the house at new moon. <keeper.he> offers <coins 45> to anyone who will sit up with them and watch <keeper.him> sleep.
        secret: The chief accuser always wears a scarf, and is a real flying head, who buys the spent vinegar.
  - name: Sleeping python
    tone: plain
    climates: [tropical]
    where: [jungle, swamp, savanna]
    seen: A mossy log four feet thick lies across a gully, worn smooth by feet. Ferns grow along it. It is slightly warm.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: "It is a python, which lay down here ninety years ago, and is a furlong from end to end. <keeper>, whose family has kept the crossing, has felt it stir: it is about to shed, and go. A rope bridge, with gear from <town>, must be rigged in three silent days. The builders may cut cloaks from the slough, which no snake will strike."
        says: The log bridge <here.way> is rotten. I felt it move.
        fact: It is a sleeping python, and waking.
      - tone: wry
        cast: {local: person, home: settlement}
        truth: It swallowed a tax collector, mule and strongbox, and the corners show. <local> of <home> has bought the salvage rights, and offers a third of <coins 360>. Someone greased could crawl in on a rope. It wakes on a 1 in 6 each turn, and swallows.
        secret: The head is under a bush, with a ring of old garlands. Stroking its chin keeps it asleep.
  - name: Falls spirit
    tone: plain
    climates: [tropical]
    where: [jungle, hills, wooded-hills, savanna]
    needs: [river]
    seen: A waterfall on <river> has a rainbow that stays after sunset. Pots of beer stand on the rocks, some of them smashed.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The rainbow is a serpent, parted from her mate by a fish dam below. Each year she calls, and the flood drowns someone. The dam feeds fifty people. <keeper> would put a gate in it, given a carpenter from <town>. Then two rainbows stand over the falls, and whoever opened it may walk on this river as on a floor.
        says: The rainbow <here.way> drowns a man a year, for spite.
        fact: It is a serpent calling to her mate, and does not know that anyone drowns.
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: Whoever walks through it comes out with their colours changed, hair, skin and clothes, for a month. <keeper> charges fugitives <price 25>. One such, now green, is wanted in <town> for <coins 100>, and is waiting here until a less noticeable shade comes round.
      - tone: grim
        cast: {keeper: person, treasure: valuable}
        truth: The spirit took <keeper>'s daughter for a wife, and the girl can be seen behind the water, combing her hair. She may come home for as long as someone sits in her place. <keeper.first> has sat three times, and has lost <keeper.his> own name by it. <keeper.he> holds out <treasure> to any stranger who will take a month. The sitter must <save wis> or forget why anyone would leave.
        secret: She will not come back when the month is up, unless she is fetched.
  - name: Overnight forest
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A stockade, six huts and a half-ploughed field are laced through with bamboo fifty feet high. A cooking pot hangs from the top of one stem.
    twists:
      - tone: grim
        cast: {keeper: person, mark: landmark}
        truth: The settlers cut a sacred grove, and now the bamboo comes up a yard an hour wherever they sleep. <keeper> and nine others doze in turns on a flat rock. Planting a cutting at <mark>, with an apology, would end it. Two who slept on the ground are still up there, and the rock has begun to crack.
        says: Don't sleep on the ground <here.way>. The bamboo comes up through whatever is lying there.
        fact: True. The bamboo is hunting the settlers.
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: <keeper> stole one seed from a garden of <age>, and has four more. Each makes a thicket like this in a night, through anything. <keeper.he> wants only to be rid of them, for they turn over in the bag towards any town, and strain hardest towards <town>.
        secret: The settlers' strongbox has gone up with the rest. It sways at thirty feet, holding <coins 140>.

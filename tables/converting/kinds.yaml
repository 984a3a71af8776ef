# What `hexgen convert --out` writes for each kind of creature. `words` tell the kind from a name,
# and `always` words outrank others. The lines are copied into the pack, and filled there.
converting-kinds:
  - id: spirit
    tone: plain
    always: [ghost, ghostly, spectral, phantom]
    words: [spirit, ghost, ghostly, spectre, specter, spectral, wraith, phantom, shade, shadow,
      banshee, poltergeist, haunt, apparition, wisp, elemental, djinni, efreeti, genie, celestial,
      angel]
    where: [underground, wet, high, open]
    tags: [nocturnal, haunt]
    want:
      - To have the stone that binds it carried out into daylight.
    doing:
      - Passing to and fro through a doorway that is no longer there
      - Circling a dropped lantern, whose flame leans after it
      - Lifting pebbles one at a time and letting them fall
    clues:
      - A patch of ground ten feet across where no insect will walk
      - Dust laid out in fine rings, like ripples
    fresh-clues:
      - Every flame bends the same way, though the air is still
      - The hair stands up on everyone's arms
    sounds:
      - one long, even breath
      - a smell like the air before thunder
    alarm:
      - Put out every light, then go for whoever strikes a new one.
    den:
      - Stone
    seen:
      - A leaning pillar, wound about with rusted wire. Offerings lie at the length of a throw from it.
    truth:
      - The wire holds <them> within a night's travel. Unwinding it takes an hour, under attack, and ends the haunting.
    says:
      - We leave bread for the pillar <here.way>. Nobody goes within twenty paces of it.
    signs:
      - A cairn has been taken apart, and its stones set out in order of size.
      - Three upturned pots stand in a row, each with a warding sign daubed on it.
  - id: undead
    tone: plain
    always: [undead, skeleton, skeletal, zombie, mummified]
    words: [undead, skeleton, skeletal, zombie, ghoul, ghast, wight, mummy, vampire, lich, revenant,
      corpse, cadaver, bone, dead, draugr]
    where: [underground, wet, open, wooded, dry]
    tags: [nocturnal]
    want:
      - To have back what was taken from its grave.
    doing:
      - Dragging a coffin lid by its handle
      - Standing quite still, facing the nearest burial ground
      - Digging with bare hands, long after the hole is deep enough
    clues:
      - A strip of winding sheet, snagged and rotten
      - A finger joint with the ring mark still on it
    fresh-clues:
      - Damp grave earth, dropped in clots
      - A line of maggots, still alive, with nothing to feed on
    sounds:
      - something hard being dragged
      - a cold, sweetish stink
    alarm:
      - Walk towards the noise and block the way out.
    den:
      - Vault
    seen:
      - A burial vault sunk to its lintel. The door has been barred from outside, and the bar has snapped.
    truth:
      - Robbers woke <them> and fled with a bronze lamp, which they dropped fifty paces off. Relit in its niche, it brings back sleep.
    says:
      - Robbers opened the old vault <here.way>. Three went in and one came back.
    signs:
      - A traveller's grave has been weighted with a cartload of stones.
      - A small shrine is hung with fresh charms against the dead, six of them in a child's hand.
  - id: construct
    tone: plain
    always: [golem, animated, clockwork]
    words: [construct, golem, automaton, statue, animated, clockwork, homunculus, scarecrow,
      gargoyle, caryatid, robot, machine]
    where: [underground, high, dry]
    want:
      - To be told that its task is finished.
    doing:
      - Pacing a square of twenty feet, worn ankle deep
      - Stacking rubble into a wall that guards nothing
      - Trying to fit a broken piece of itself back on
    clues:
      - Deep prints, every one exactly a yard from the last
      - A sheared bronze pin as thick as a thumb
    fresh-clues:
      - Grit still trickling from a scrape at shoulder height
      - Puddles and water flasks shiver in a slow beat
    sounds:
      - a tread as regular as a mill
      - a smell of hot dust
    alarm:
      - Go to the nearest door and let nothing through.
    den:
      - Workshop
    seen:
      - A roofless workshop with a swept floor. The tools hang in order, worn to stubs.
    truth:
      - The maker died at the bench and left <them> to keep the place tidy. Anyone wearing the maker's apron is obeyed once.
    says:
      - There's a ruin <here.way> where the floor's swept every day. Nobody has lived there since my grandmother's time.
    signs:
      - A path runs dead straight for a hundred yards, through whatever was in the way.
      - Loose stones have been squared and stacked in piles of twelve.
  - id: fiend
    tone: plain
    words: [fiend, demon, devil, imp, infernal, hell, hellhound, succubus, daemon, abyssal,
      nightmare]
    where: [underground, dry, high]
    tags: [talks, nocturnal]
    want:
      - A promise, freely given, with no date on it.
    doing:
      - Scratching out the holy signs on a stolen book, page by page
      - Practising the voice of someone lately dead
      - Burning a lock of hair and breathing the smoke
    clues:
      - A holy charm, melted into a drop
      - Scorched prints that begin from nothing
    fresh-clues:
      - Water in the flasks has turned warm and bitter
      - Flies drop out of the air, smoking
    sounds:
      - low laughter
      - a reek of burnt hair
    alarm:
      - Let others fight first, then offer the losers a bargain.
    den:
      - Circle
    seen:
      - A ring of black glass is fused into the ground. One span of it has been chipped away.
    truth:
      - A conjuror called up <them> and lies in the gap, chisel in hand. Closing the ring with molten silver shuts in whatever is inside.
    says:
      - If a voice <here.way> asks your name, don't answer.
    signs:
      - A wayside shrine has been turned to face the ground, with nothing broken.
      - A dead goat lies inside a neat ring of its own teeth.
  - id: dragon
    tone: plain
    words: [dragon, drake, wyrm, wyvern, wyrmling, hydra, linnorm]
    where: [underground, high, wet, dry]
    tags: [man-eater]
    want:
      - Tribute, laid down by someone who kneels.
    doing:
      - Rubbing loose scales off against a rock
      - Swallowing a mule, saddle and all
      - Dozing with one eye on a dented silver dish
    clues:
      - A scale the size of a trencher
      - Dung with a buckle and half a horseshoe in it
    fresh-clues:
      - Three furrows in the stone, the dust not yet settled
      - Small animals stream past, hunters and hunted together
    sounds:
      - breathing like a forge bellows
      - metal sliding under a great weight
    alarm:
      - Lie on the treasure and wait, facing the door.
    den:
      - Hollow
    seen:
      - A cleft polished smooth on both sides to twice a rider's height. Split helmets lie below it.
    truth:
      - The cleft shelters <them>, asleep for two days after each meal. A crawlway at the back comes out an arm's length from the hoard.
    says:
      - We leave an ox <here.way> every new moon. The year we didn't, it came to the village.
    signs:
      - The hind half of an ox lies where no ox could have climbed.
      - A stake and chain stand ready for tribute. The chain has been mended four times.
  - id: ooze
    tone: plain
    words: [ooze, slime, jelly, pudding, gelatinous, blob, amoeba, sludge]
    where: [underground, wet]
    want:
      - Anything that was lately alive, leather included.
    doing:
      - Flowing slowly over a dead dog
      - Squeezing out of a crack no wider than a finger
      - Lying flat in a hollow, as still as water
    clues:
      - A strip of ground scoured perfectly clean
      - Boot nails lying in the shape of a sole
    fresh-clues:
      - A wet trail that stings the fingers
      - A rat, half dissolved and still fizzing
    sounds:
      - slow, thick dripping
      - a sharp smell of vinegar
    alarm:
      - Creep above the nearest doorway and hang there.
    den:
      - Sump
    seen:
      - A stone cistern, spotless inside. Nothing grows within ten feet of the rim.
    truth:
      - What looks like a foot of water is <them>. A carcass lowered at one end clears the other for ten minutes.
    says:
      - Don't fill your bottle at the cistern <here.way>. A drover lost his hand to it.
    signs:
      - A hare's skeleton lies whole and white in the act of running.
      - A bare stripe a yard wide goes up one side of a boulder and down the other.
  - id: plant
    tone: plain
    words: [plant, tree, treant, vine, fungus, fungi, fungal, mushroom, mould, mold, moss, weed,
      shrub, thorn, cactus, flower, shrieker, spore, root]
    where: [underground, wooded, wet]
    want:
      - Fresh remains to root in.
    doing:
      - Turning slowly towards the party's warmth
      - Feeding on a pack mule, which is still loaded
      - Shedding a fine yellow dust
    clues:
      - A skull with rootlets through both eyes
      - A trail of crumbled soil and no footprints
    fresh-clues:
      - A cut tendril, oozing and still curling
      - Yellow dust settles on every sleeve
    sounds:
      - a creak like wet rope
      - a smell of overripe fruit
    alarm:
      - Keep still until the last intruder has gone by.
    den:
      - Bed
    seen:
      - A hollow of rank growth, far lusher than the land around. The mounds in it are six feet long.
    truth:
      - Each mound is a traveller, and feeds <them>. The roots feel footsteps, but not someone crawling on a plank.
    says:
      - There's a green spot <here.way> where the sheep won't graze. Don't camp on it.
    signs:
      - Pale seedlings sprout from a dead fox, and turn to follow passers-by.
      - A hatchet is stuck in the ground, bound there by roots as fine as hair.
  - id: fey
    tone: plain
    words: [fey, fae, fairy, faerie, pixie, sprite, nixie, dryad, nymph, satyr, faun, sidhe,
      leprechaun, hag, brownie, redcap, sylph, unicorn]
    where: [wooded, open, wet, underground]
    tags: [talks]
    want:
      - A gift that the giver will miss.
    doing:
      - Tying knots in a stolen bridle
      - Measuring a sleeping pedlar with a thread
      - Calling a deer to its hand
    clues:
      - A saucer, licked clean and set upside down
      - A lost glove, turned inside out and filled with petals
    fresh-clues:
      - A ring of grass is springing back, as if just danced on
      - Someone repeats the party's last words, from just out of sight
    sounds:
      - a tune that stops when listened to
      - a smell of cut flowers
    alarm:
      - Hide, then call the intruders by name from the wrong direction.
    den:
      - Ring
    seen:
      - A round bank with a table laid on top. No nail has been used in the table.
    truth:
      - The table belongs to <them>. Guests who leave their iron outside are safe until dawn; those who eat owe a day's service for each dish.
    says:
      - My brother went to a supper <here.way>. That was nine years ago, and he has not come home.
    signs:
      - A cradle has been left in the open, holding a neatly swaddled log.
      - A horseshoe has been buried under a heap of thorns, by someone who would not touch it.
  - id: vermin
    tone: plain
    words: [vermin, spider, ant, beetle, centipede, scorpion, wasp, bee, fly, insect, swarm, worm,
      leech, slug, tick, locust, moth, mantis, grub, maggot, crawler, termite, mosquito, rat, snail,
      hornet, crab]
    where: [underground, wooded, wet, dry]
    want:
      - Somewhere warm to leave its young.
    doing:
      - Stripping the last meat from a goat
      - Working a way into a dropped sack of meal
      - Grooming, one part at a time
    clues:
      - A carcass hollowed out through one small hole
      - Dry pellets, with scraps of cloth in them
    fresh-clues:
      - A smear of something sticky, not yet skinned over
      - A clutch of young, blind and hungry
    sounds:
      - a busy, dry rustling
      - a sour, musty smell
    alarm:
      - Scatter into the cracks, and come out behind the light.
    den:
      - Nest
    seen:
      - A mound of chewed earth and rags, with holes that a child could crawl into.
    truth:
      - The mound was built round a pedlar's cart by <them>. Smoke empties it for ten minutes.
    says:
      - Something <here.way> ate through my winter stores in one night. The tracks led back there.
    signs:
      - A saddlebag lies riddled with holes, with only the buckles whole.
      - A dead sheep is as light as a basket. There is nothing inside the fleece.
  - id: fish
    tone: plain
    words: [fish, shark, eel, octopus, squid, kraken, whale, piranha, pike, sturgeon, catfish, bass,
      ray, jellyfish, dolphin, barracuda, merman, merfolk, mermaid]
    where: [water]
    tags: [swimmer]
    want:
      - Whatever is bleeding.
    doing:
      - Tearing at a drifting net
      - Driving a shoal up to the surface
      - Nudging an empty boat along
    clues:
      - Half a large fish, floating
      - An oar with a piece missing from the blade
    fresh-clues:
      - Small fry leap clear of the water all round
      - A long swell runs against the wind
    sounds:
      - a heavy slap on water
      - a strong smell of fish oil
    alarm:
      - Sink out of sight and wait for someone to wade in.
    den:
      - Deep
    seen:
      - A mast sticks out of dark water, with cut fishing lines tangled round it.
    truth:
      - The wreck below is home to <them>. A bucket of offal tipped out a bowshot away buys one dive.
    says:
      - Two boats have gone down <here.way>, both in calm weather.
    signs:
      - A net has been hung up as a warning, with a hole in it the size of a door.
      - A keel lies among the flotsam, scored from end to end.
  - id: bird
    tone: plain
    words: [bird, hawk, eagle, owl, raven, crow, vulture, roc, falcon, cockatrice, ostrich, heron,
      rooster, goose, swan, condor]
    where: [open, high, wooded]
    want:
      - Food for its young, and bright things for the nest.
    doing:
      - Tearing at a dead hare
      - Preening, with one foot on a kill
      - Dropping a bone on a rock to crack it
    clues:
      - A feather, oily and barred
      - A pellet of fur, teeth and small bones
    fresh-clues:
      - Droppings, white and still wet
      - Down drifts past at head height
    sounds:
      - a clatter of quills
      - a harsh, repeated cry
    alarm:
      - Scream, get up high, and drop on any straggler.
    den:
      - Roost
    seen:
      - A stack of rock, streaked white, with a cartload of sticks on top.
    truth:
      - The nest belongs to <them>, away for an hour each dawn. The climb takes <check dex>, and an egg fetches <coins 60>.
    says:
      - We've lost nine lambs to the rock <here.way>. They were carried off whole.
    signs:
      - A lamb's fleece is spread on a rock, plucked rather than shorn.
      - A thatched shelter has been torn open, and its straw carried off.
  - id: reptile
    tone: plain
    words: [reptile, snake, serpent, viper, cobra, python, lizard, crocodile, alligator, turtle,
      tortoise, dinosaur, basilisk, gecko, toad, frog, salamander, newt, rattler, adder, monitor]
    where: [underground, wet, dry, wooded]
    want:
      - A warm stone and one large meal.
    doing:
      - Lying on the ashes of a camp fire for the warmth
      - Swallowing something with hooves
      - Working loose an old skin
    clues:
      - A sheet of cast skin, as dry as paper
      - A leathery eggshell, slit from inside
    fresh-clues:
      - A smooth drag mark, its edges still crumbling
      - A bare stone, warm on top where something lay
    sounds:
      - a slow hiss
      - a cold, musky smell
    alarm:
      - Back into a corner and strike at whatever comes first.
    den:
      - Burrow
    seen:
      - A low hole under a slab, worn as smooth as a step. Bones lie outside in tidy, unchewed bundles.
    truth:
      - The hole goes back thirty feet to <them>. In the cold hour before dawn, an intruder always acts first.
    says:
      - There's a hole under a slab <here.way>. Goats that graze near it don't come back.
    signs:
      - A goat's bones lie pressed into one long lump, with the collar still on.
      - A scrape holds a dozen hatched eggs, each as big as a fist.
  - id: beast
    tone: plain
    words: [beast, animal, bear, wolf, wolves, dog, hound, cat, lion, tiger, panther, leopard, boar,
      ape, baboon, horse, mule, camel, elephant, mammoth, mastodon, deer, elk, antelope, bison, ox,
      bull, cow, goat, bat, weasel, ferret, badger, otter, hyena, jackal, fox, rhinoceros, rhino,
      shrew, monkey, mammal]
    where: [wooded, open, high, underground]
    want:
      - To feed undisturbed, and keep its young out of sight.
    doing:
      - Nosing through the remains of a camp
      - Licking a wound with an arrowhead in it
      - Marking the edge of its ground
    clues:
      - A tuft of coarse hair on a rough stone
      - Old droppings, dried white
    fresh-clues:
      - A flattened resting place, still warm
      - A rank smell, and the party's animals will not go on
    sounds:
      - snuffling
      - a smell of wet fur
    alarm:
      - Bolt for the nearest way out, through anyone who is in it.
    den:
      - Den
    seen:
      - Trodden paths meet under an overhang. A hunter's broken spear lies at the mouth.
    truth:
      - The overhang shelters <them>, with young at the back beside the hunter's pack. Nobody who backs away is chased.
    says:
      - A hunter went <here.way> in spring, to get a hide. The dog came home.
    signs:
      - A boulder has been rubbed to a greasy shine along one side.
      - A snare has been dragged for fifty yards, stake and all.
  - id: humanoid
    tone: plain
    words: [humanoid, goblin, hobgoblin, orc, kobold, gnoll, bugbear, troglodyte, lizardman,
      lizardfolk, dwarf, elf, gnome, halfling, centaur, people, folk, tribe, werewolf, wererat,
      lycanthrope, werebear, wereboar, weretiger, caveman]
    where: [underground, wooded, high, wet, dry]
    tags: [talks]
    want:
      - Iron tools, and an ally against the neighbours.
    doing:
      - Sharing out a sack of stolen boots
      - Carrying a wounded scout on a door
      - Setting a snare across the path
    clues:
      - A boundary mark daubed in red clay
      - A broken knife, reground from a sickle
    fresh-clues:
      - A cooking fire, kicked out and still hot
      - A lookout's perch, with a half-eaten meal on it
    sounds:
      - a quarrel in a strange tongue
      - smoke and boiling bones
    alarm:
      - Send one runner for help and barricade the door.
    den:
      - Stockade
    seen:
      - A fence of stakes and wagon boards, with smoke behind it and a pole of trophies at the gate.
    truth:
      - Behind the fence, and short of food, a visitor finds <them>. A week's rations buys safe passage and a guide.
    says:
      - They've put up a fence <here.way>. They tore down two barns for the timber.
    signs:
      - A skull on a stake faces outwards, with a red hand painted on the brow.
      - A pit trap has been dug and covered, and a path worn carefully round it.
  - id: folk
    tone: plain
    words: [human, man, men, woman, bandit, brigand, pirate, buccaneer, cultist, acolyte, berserker,
      knight, soldier, guard, merchant, trader, noble, nomad, dervish, veteran, thief, assassin,
      priest, wizard, mage, witch, warlock, druid, scout, archer, militia, commoner, peasant,
      pilgrim, hunter, captain]
    where: [open, wooded, high, dry, underground]
    tags: [talks]
    want:
      - News of who has been asking after them.
    doing:
      - Mending a boot with a strip of belt
      - Studying a map scratched on a piece of hide
      - Burying something small, with a look over the shoulder
    clues:
      - A cold fire with a broken pipe beside it
      - A worn-out shoe, patched three times
    fresh-clues:
      - A crust that the ants have not yet found
      - A cough, quickly smothered
    sounds:
      - dice in a cup
      - a smell of frying onions
    alarm:
      - Douse the lights, take cover and call out a challenge.
    den:
      - Camp
    seen:
      - Patched tents inside a ditch, with washing on a line and a dog on a rope.
    truth:
      - The camp is kept by <them>, unwelcome in every town. A pardon or a patron would be worth more here than money.
    says:
      - There's a camp <here.way> that buys a lot of flour and never says who for.
    signs:
      - A flat stone covers a cache of meal, with a chalk mark that says how much is owed.
      - A lookout's seat has been built of turf, with a good view of anyone coming.
  - id: giant
    tone: plain
    words: [ogre, troll, cyclops, ettin, titan, giantess, jotun, minotaur, yeti]
    where: [high, wooded, underground]
    tags: [talks, man-eater]
    want:
      - Enough meat to last the winter.
    doing:
      - Stripping a young tree for a club
      - Carrying a dead cow over one shoulder
      - Driving stolen sheep towards its home
    clues:
      - A bare footprint as long as a shield
      - An ox's thighbone, snapped like a twig
    fresh-clues:
      - A boulder, lately sat on and still warm
      - A branch freshly snapped, twelve feet up
    sounds:
      - snoring that shakes down dust
      - a stench of old mutton fat
    alarm:
      - Bellow, take up something heavy to throw, and go to see.
    den:
      - Hall
    seen:
      - Slabs lean together to make a house, with a wagon bed for a door.
    truth:
      - The house is shared by <them> and a captive cook, who will oversalt the stew on request so that everyone goes out to drink.
    says:
      - Something <here.way> took my cart. The horse was still in the shafts.
    signs:
      - A boulder lies at the end of a long gouge, with a crushed milk pail under it.
      - A whole gate has been used as a griddle and thrown away.
  - id: monster
    tone: plain
    words: [monstrosity, aberration, chimera, manticore, griffon, hippogriff, harpy, medusa, gorgon,
      sphinx]
    where: [underground, wooded, high, wet, dry, open]
    want:
      - To keep its ground clear of anything its own size.
    doing:
      - Dragging a kill towards its lair
      - Worrying at an empty suit of mail
      - Watching its own reflection in a dropped shield
    clues:
      - Tracks that match no known beast
      - A dead wolf, with wounds of no common shape
    fresh-clues:
      - Blood on the stones, still running down
      - Every small creature has gone quiet
    sounds:
      - a long, rising cry
      - something large turning over
    alarm:
      - Leave the lair by another way and come at the noise from behind.
    den:
      - Pit
    seen:
      - The ground has fallen into an old cellar. A ramp of trampled earth leads down, littered with harness.
    truth:
      - The cellar hides <them>. One rotten post holds up the rest of the roof, and whoever is under it when it goes must <save dex> or take <damage 3d6>.
    says:
      - Three people have seen the thing <here.way>, and none of them will go back.
    signs:
      - A hunter's hide has been torn open from above.
      - A warning board has been nailed up, with five notches cut in it for the dead.

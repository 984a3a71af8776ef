# What any theme may use.
ruins:
  - name: Flood
    tone: plain
    never: [library]
    text: One wet spring the water came in overnight, drowned the sleepers, and stood waist deep for a generation.
    traces: [A tide line runs round the walls at waist height., Blind fish have dried to leather in the lowest corner., "Dried silt covers the floor, cracked into plates.", A skeleton is lashed to the wall above the tide line.]
  - name: Fire
    tone: plain
    never: [cave, sewer, library]
    text: A dropped lamp set the stores alight, and the place burned for nine days with its ways stopped.
    traces: [The roof is furred with soot an inch deep., A clean patch in the scorching has the shape of someone crouching., Burnt buckets lie in a line., Lead has run down the wall and set in icicles.]
  - name: Pestilence
    tone: grim
    never: [cave, tomb]
    text: A spotted fever got in, and the neighbours walled up the sick and the well together.
    traces: ["A red cross is daubed here, with the number six.", Bunches of dead herbs hang wherever there is a nail., "A beaked mask lies on the floor, stamped flat.", WE ARE ALL BETTER NOW PLEASE OPEN is scratched here.]
  - name: Earthquake
    tone: plain
    text: An earthquake tilted the whole place by a hand's breadth, and everyone left at a run.
    traces: [Everything round has rolled to the same side of the room., A crack runs up one wall and has been measured with dated pegs., "One sandal is caught in a split in the floor, which has closed again.", Grit trickles from the roof at any loud word.]
  - name: Sack
    tone: plain
    never: [cave, sewer]
    text: An unpaid army stormed it in the days of <age.fall>, and broke whatever it could not carry.
    traces: [A regiment has burnt its badge into the wall., Crossbow bolts stick in the remains of a barricade., Every carved face in reach has lost its nose., A slashed sack has spilt bent spoons and a child's cup.]
  - name: The zealots
    tone: wry
    text: A sect that hated pictures held it for a generation, then died out, having also hated marriage.
    traces: [Whitewash is peeling from something more interesting., A thorn scourge hangs on a nail with a name tag., NO is painted here in a beautiful hand., Two dents in the floor were worn by one pair of knees.]
  - name: The lawsuit
    tone: wry
    never: [cave, smugglers]
    text: Two heirs went to law over it, and it was sealed until judgement, which is still awaited.
    traces: [A bailiff's lot number is pasted to the wall., Pink tape and crumbs of sealing wax litter the floor., A court order is nailed up and forbids the moving of dust., "A clerk's skeleton sits here, partway through an inventory."]
  - name: The long sleep
    tone: wondrous
    never: [cave, tomb, sewer]
    text: One afternoon everyone in it lay down to sleep, and none of them ever woke.
    traces: [A skeleton lies here with its coat folded under its head., Dead poppies have come up through every crack., A message on the wall trails off in a long downward line., 'Dust lies on a sleeper''s hand, which still holds a pen.']
  - name: Refuge
    tone: plain
    text: Three villages hid in it during <age.fall>, ate all that they had brought, and were gone by the second spring.
    traces: [Blankets on strings once divided this place among families., A child's height is marked on the wall four times., "A boot lies in a pot, boiled and partly eaten.", The days are counted here in fives and stop at four hundred.]
  - name: The showman
    tone: wry
    text: A showman ran it as a wonder at a coin a head, until a party of eleven came out as ten.
    traces: [A rope on posts once kept visitors to one side., A placard claims that a princess was eaten on this spot., Sweethearts have cut their initials as high as they could reach., A plaster skull has been added for effect.]
  - name: Ants
    tone: grim
    text: A river of ants went through it one summer night, and ate everyone in it where they stood.
    traces: ["A skeleton stands in its buckles, perfectly clean.", A smooth groove a yard wide crosses the floor., Saucers that once held vinegar stand in a ring round one spot., Drifts of tiny red husks fill the corners.]
  - name: Mutiny
    tone: wry
    never: [cave, sewer, smugglers, fort, tomb, prison]
    text: The servants rose, killed their betters, and ruled it for a month of feasting before they fell out.
    traces: [A livery coat is pinned to the wall with a carving fork., NO MORE SIR is written here in wine., Broken goblets lie thick along one wall., A list of new titles gives the boot boy as Emperor.]
  - name: The forest's night
    tone: wondrous
    text: A forest grew through it in a single night, stood for one summer, and withdrew, taking the people along.
    traces: [The print of a great leaf is pressed into solid stone., "A ring hangs from the roof, on a dead twig that grew through it.", Blossom lies in a corner and has not withered., Root holes riddle the wall and breathe out a smell of rain.]
  - name: The dark tide
    tone: grim
    text: A darkness rose through it from below, a step each day, and those who waited for it to stop were never found.
    traces: [Dated chalk lines climb the wall. The last is unfinished., Hundreds of candle ends ring a space just big enough to sit in., "A rope is tied off here. Its other end is still knotted in a loop, waist wide.", Everything that would burn has been burnt.]

entrances:
  - id: path-goes-down
    tone: plain
    opening: cave
    text: A path goes down into the dark between two posts, each hung with rags, tied there by those who went in.
  - {id: doorway-bricked-times, tone: grim, opening: arch, never: [cave], text: 'A doorway has been bricked up three times, in three kinds of brick, and broken open from the inside.'}
  - {id: worn-steps-cutting, tone: plain, opening: stair, never: [cave], text: "Steps go down a cutting choked with rubble. Someone has cleared a path along one side, a shoulder wide."}
  - {id: cairns-unreturned, tone: grim, opening: cave, text: "Small cairns line the way to a black opening, one for each who went in and stayed. The newest has no lichen."}
  - {id: breathing-grass, tone: wondrous, opening: cave, text: "An opening breathes in at dawn and out at dusk. Pale moths ride the breath, in thousands."}

back-ways:
  - id: foxs-earth-widens
    tone: plain
    opening: crawl
    text: a fox's earth that widens and keeps going, a hundred paces from the main way in
  - {id: dry-well-rungs, tone: plain, opening: ladder, never: [cave], text: 'a dry well with rungs, its bucket rotted to the hoops'}
  - id: crack-overhang-breathes
    tone: plain
    opening: cave
    text: a crack under an overhang, which breathes out warm air at dawn
  - id: air-shaft-capped
    tone: plain
    opening: shaft
    text: an air shaft capped by a millstone, with room to wriggle through the middle
  - id: fresh-collapse-dead
    tone: plain
    opening: shaft
    text: a fresh collapse, with a dead goat at the bottom
  - {id: drain-grating-sawn, tone: plain, opening: gate, never: [cave], text: a drain with its grating sawn through and stuck back with mud}
  - id: trapdoor-ashes-herdsmans
    tone: plain
    opening: hatch
    text: a trapdoor under the ashes of a herdsman's hut
  - id: smugglers-crawl-marked
    tone: plain
    opening: crawl
    text: a smugglers' crawl, marked by a bottle on a stick
  - id: low-arch-almost
    tone: plain
    opening: arch
    text: a low arch almost silted shut, from which bats pour at dusk
  - id: tunnel-dug-earlier
    tone: wry
    opening: tunnel
    text: a tunnel dug by earlier robbers, who missed twice
  - id: hollow-boulder-hinge
    tone: plain
    opening: stair
    text: a hollow boulder with a hinge, over a flight of steps
  - id: hole-cairn-knotted
    tone: plain
    opening: shaft
    text: a hole under a cairn, with a knotted rope tied to the biggest stone

bulky-places:
  - {id: stiff-sacking, tone: plain, text: Under stiff old sacking}
  - {id: loose-stones, tone: plain, text: Behind a stack of loose stones}
  - {id: darkest-corner, tone: plain, text: In the darkest corner}
  - {id: tied-in-hide, tone: plain, text: Tied up in a hide by the wall}
  - {id: deep-recess, tone: plain, text: At the back of a deep recess}
  - {id: broken-boards, tone: plain, text: Under a heap of broken boards}
  - {id: carrying-poles, tone: plain, text: 'Roped to two poles, and abandoned'}
  - {id: rotten-blankets, tone: plain, text: Bundled in rotten blankets}

# Which of several monsters is busy with a room's things. What it is doing follows.
singled-out:
  - {id: one, tone: plain, text: One is}
  - {id: nearest, tone: plain, text: The nearest is}
  - {id: biggest, tone: plain, text: The biggest is}
  - {id: smallest, tone: plain, text: The smallest is}
  - {id: farthest, tone: plain, text: The farthest is}
  - {id: scarred, tone: plain, text: A scarred one is}

hiding-places:
  - {id: loose-stone-rocks, tone: plain, text: Under a loose stone that rocks}
  - {id: boot-pushed-crack, tone: plain, text: 'In a boot, pushed into a crack'}
  - {id: ledge-above-way, tone: plain, text: On a ledge above the way in}
  - {id: sewn-dead-rat, tone: grim, text: Sewn into a dead rat}
  - {id: patch-fresh-mortar, tone: plain, never: [natural], text: Under a patch of fresh mortar}
  - {id: sock-hung-roof, tone: wry, text: In a sock hung from the roof}
  - {id: behind-stone-marked, tone: wry, text: Behind a stone marked NOT HERE}
  - {id: crock-sunk-floor, tone: plain, text: In a crock sunk in the floor}
  - {id: wrapped-filthy-bandage, tone: plain, text: Wrapped in a filthy bandage}
  - {id: down-rat-hole, tone: plain, text: 'Down a rat hole, on a string'}
  - {id: satchel-fall-grit, tone: plain, text: In a satchel under a fall of grit}
  - {id: inside-loaf-gone, tone: wry, text: Inside a loaf gone hard as wood}
  - {id: helmet-upside-down, tone: plain, text: 'In a helmet, upside down in a corner'}
  - id: behind-wad-clay
    tone: plain
    text: Behind a wad of clay with a thumbprint in it
  - {tone: plain, text: Under an upturned bucket}
  - {id: birds-nest-high, tone: plain, text: 'In a bird''s nest, high on the wall'}

plain-caves:
  - {tone: plain, text: Low cave}
  - {tone: plain, text: Dripping cave}
  - {tone: plain, text: Rift}
  - {tone: plain, text: Sandy chamber}
  - {tone: plain, text: Pothole}
  - {tone: plain, text: Crooked cave}
  - {tone: plain, text: Dry gallery}
  - {tone: plain, text: Grotto}

dressing:
  - id: burnt-torch-stuck
    tone: plain
    text: A burnt-out torch has been stuck in a crack.
  - id: pale-crickets-sit
    tone: plain
    text: Pale crickets sit on the walls, all facing one way.
  - {id: floor-gritty-eggshell, tone: plain, text: The floor is gritty with eggshell.}
  - {id: cold-drip-falls, tone: wry, text: 'One cold drip falls, always on a neck.'}
  - id: somebody-counting-something
    tone: wry
    text: Somebody has been counting something here, and reached thirty-one.
  - id: glove-lies-floor
    tone: wry
    text: A glove lies on the floor with its fingers crossed.
  - id: roof-scribbled-candle
    tone: plain
    text: The roof is scribbled over with candle smoke.
  - {id: smells-wet-dog, tone: plain, text: It smells of wet fur and rust.}
  - id: snail-tracks-shine
    tone: plain
    text: Snail tracks shine on the walls up to waist height.
  - id: snapped-bowstring-curled
    tone: plain
    text: A snapped bowstring is curled in the dust.
  - id: hair-thin-roots
    tone: plain
    text: Hair-thin roots hang down and cling to faces.
  - id: cold-enough-breath
    tone: plain
    text: It is cold enough here for breath to smoke.
  - id: game-noughts-crosses
    tone: wry
    text: A game of noughts and crosses has been abandoned at the winning move.
  - id: orange-mould-grows
    tone: plain
    text: Orange mould grows in the shape of something spilt.
  - id: row-iron-spikes
    tone: wry
    text: A row of iron spikes climbs one wall and gives up.
  - id: moth-wings-lie
    tone: plain
    text: Moth wings lie about in hundreds, without the moths.
  - id: apple-core-dried
    tone: plain
    text: An apple core has dried to leather on a ledge.
  - {id: sound-comes-back, tone: plain, text: Every sound comes back a little lower.}
  - {id: chalk-arrow-points, tone: wry, text: A chalk arrow points straight up.}
  - id: mouse-bones-packed
    tone: plain
    text: Mouse bones are packed neatly into a hole.
  - id: something-heavy-stood
    tone: plain
    text: Something heavy stood here once, and left four dents.
  - id: dust-lies-ripples
    tone: plain
    text: The dust lies in ripples, like sand after a tide.
  - id: ball-string-unwound
    tone: wry
    text: A ball of string has been unwound, and both ends are here.
  - id: white-crust-grows
    tone: plain
    text: White crust grows on the walls and tastes of soap.
  - {id: hair-in-crack, tone: grim, text: "A hank of hair is caught in a crack, with scalp on it."}
  - {id: crawled-stain, tone: grim, text: "A brown smear crosses the floor, with handprints on either side."}
  - {id: split-bones, tone: grim, text: "Split marrowbones lie in a corner. One has been set, and healed."}
  - {id: mother-scratched, tone: grim, text: "MOTHER is scratched on the wall, a few inches above the floor."}
  - {id: flies-one-spot, tone: grim, text: "Flies walk about on one patch of floor, and will not leave it."}
  - {id: drip-tune, tone: wondrous, text: "Each drip rings a different note, and together they make a slow tune."}
  - {id: silver-lichen, tone: wondrous, text: "Silver lichen brightens at a voice, and fades in the silence after."}
  - {id: footprints-glow, tone: wondrous, text: "Footprints here fill with faint light, and keep it for a minute."}
  - {id: stone-fern, tone: wondrous, text: "A fern of clear stone uncurls from the wall, a leaf each century."}
  - {id: smell-of-snow, tone: wondrous, text: "The air smells of snow on a mountain, and tastes of it."}

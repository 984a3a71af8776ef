# What any theme may use.
ruins:
  - name: Flood
    never: [library]
    text: One wet spring the water came in overnight, drowned the sleepers, and stood waist deep for forty years.
    traces: [A tide line runs round the walls at waist height., Blind fish have dried to leather in the lowest corner., "Dried silt covers the floor, cracked into plates.", A skeleton is lashed to the wall above the tide line.]
  - name: Fire
    never: [cave, sewer, library]
    text: A dropped lamp set the stores alight, and the place burned for nine days with its ways stopped.
    traces: [The roof is furred with soot an inch deep., A clean patch in the scorching has the shape of someone crouching., A line of buckets ends at a melted one., Lead has run down the wall and set in icicles.]
  - name: Pestilence
    never: [cave, tomb]
    text: A spotted fever got in, and the neighbours walled up the sick and the well together.
    traces: ["A red cross is daubed here, with the number six.", Bunches of dead herbs hang wherever there is a nail., "A beaked mask lies on the floor, stamped flat.", WE ARE ALL BETTER NOW PLEASE OPEN is scratched here.]
  - name: Earthquake
    text: An earthquake tilted the whole place by a hand's breadth, and everyone left at a run.
    traces: [Everything round has rolled to the same side of the room., A crack runs up one wall and has been measured with dated pegs., "One sandal is caught in a split in the floor, which has closed again.", Grit trickles from the roof at any loud word.]
  - name: Sack
    never: [cave, sewer]
    text: An unpaid army stormed it in the days of <age.fall>, and broke whatever it could not carry.
    traces: [A regiment has carved its name here and spelt it two ways., Crossbow bolts stick in the roof from some celebration., Every carved face in reach has lost its nose., A looter lies under the load that was too much for him.]
  - name: The zealots
    text: A sect that hated pictures held it for a generation, then died out, having also hated marriage.
    traces: [Whitewash is peeling from something more interesting., A thorn scourge hangs on a nail with a name tag., NO is painted here in a beautiful hand., Two dents in the floor were worn by one pair of knees.]
  - name: The lawsuit
    never: [cave, smugglers]
    text: Two heirs went to law over it, and it was sealed until judgement, which is still awaited.
    traces: [A bailiff's lot number is pasted to the wall., Pink tape and crumbs of sealing wax litter the floor., A court order is nailed up and forbids the moving of dust., "A clerk's skeleton sits here, partway through an inventory."]
  - name: The long sleep
    never: [cave, tomb, sewer]
    text: One afternoon everyone in it lay down to sleep, and they were never got up again.
    traces: [A skeleton lies here with its coat folded under its head., Dead poppies have come up through every crack., A message on the wall trails off in a long downward line., Someone tried to stay awake here by sitting on caltrops.]
  - name: Refuge
    text: Three villages hid in it during <age.fall>, ate everything, and were gone by the second spring.
    traces: [Blankets on strings once divided this place among families., A child's height is marked on the wall four times., "A boot lies in a pot, boiled and partly eaten.", The days are counted here in fives and stop at four hundred.]
  - name: The showman
    text: A showman ran it as a wonder at a coin a head, until a party of eleven came out as ten.
    traces: [A rope on posts once kept visitors to one side., A placard claims that a princess was eaten on this spot., Sweethearts have cut their initials as high as they could reach., A plaster skull has been added for effect.]
  - name: Ants
    text: A river of ants went through it one summer night, and ate everyone in it where they stood.
    traces: ["A skeleton stands in its buckles, perfectly clean.", A smooth groove a yard wide crosses the floor., Saucers that once held vinegar stand in a ring round one spot., Drifts of tiny red husks fill the corners.]
  - name: Mutiny
    never: [cave, sewer, smugglers, fort, tomb, prison]
    text: The servants rose, killed their betters, and ruled it for a month of feasting before they fell out.
    traces: [A livery coat is pinned to the wall with a carving fork., NO MORE SIR is written here in wine., Broken goblets lie thick along one wall., A list of new titles gives the boot boy as Emperor.]

entrances:
  - id: path-goes-down
    opening: cave
    text: A path goes down into the dark between two posts, each hung with the bootlaces of people who meant to come back for them.
  - {id: doorway-bricked-times, opening: arch, never: [cave], text: "A doorway has been bricked up three times, in three kinds of brick, and broken open from the inside."}

back-ways:
  - id: foxs-earth-widens
    opening: crawl
    text: a fox's earth that widens and keeps going, a hundred paces from the main way in
  - {id: dry-well-rungs, opening: ladder, never: [cave], text: "a dry well with rungs, its bucket full of someone's boots"}
  - id: crack-overhang-breathes
    opening: cave
    text: a crack under an overhang, which breathes out warm air at dawn
  - id: air-shaft-capped
    opening: shaft
    text: an air shaft capped by a millstone, with room to wriggle through the middle
  - id: fresh-collapse-dead
    opening: shaft
    text: a fresh collapse, with a dead goat at the bottom
  - {id: drain-grating-sawn, opening: gate, never: [cave], text: a drain with its grating sawn through and stuck back with mud}
  - id: trapdoor-ashes-herdsmans
    opening: hatch
    text: a trapdoor under the ashes of a herdsman's hut
  - id: smugglers-crawl-marked
    opening: crawl
    text: a smugglers' crawl, marked by a bottle on a stick
  - id: low-arch-almost
    opening: arch
    text: a low arch almost silted shut, from which bats pour at dusk
  - id: tunnel-dug-earlier
    opening: tunnel
    text: a tunnel dug by earlier robbers, who missed twice
  - id: hollow-boulder-hinge
    opening: stair
    text: a hollow boulder with a hinge, over a flight of steps
  - id: hole-cairn-knotted
    opening: shaft
    text: a hole under a cairn, with a knotted rope tied to the biggest stone

hiding-places:
  - {id: loose-stone-rocks, text: Under a loose stone that rocks}
  - {id: boot-pushed-crack, text: "In a boot, pushed into a crack"}
  - {id: ledge-above-way, text: On a ledge above the way in}
  - {id: sewn-dead-rat, text: Sewn into a dead rat}
  - {id: patch-fresh-mortar, never: [natural], text: Under a patch of fresh mortar}
  - {id: sock-hung-roof, text: In a sock hung from the roof}
  - {id: behind-stone-marked, text: Behind a stone marked NOT HERE}
  - {id: crock-sunk-floor, text: In a crock sunk in the floor}
  - {id: wrapped-filthy-bandage, text: Wrapped in a filthy bandage}
  - {id: down-rat-hole, text: "Down a rat hole, on a string"}
  - {id: satchel-fall-grit, text: In a satchel under a fall of grit}
  - {id: inside-loaf-gone, text: Inside a loaf gone hard as wood}
  - {id: helmet-upside-down, text: "In a helmet, upside down in a corner"}
  - id: behind-wad-clay
    text: Behind a wad of clay with a thumbprint in it
  - Under an upturned bucket
  - {id: birds-nest-high, text: "In a bird's nest, high on the wall"}

plain-caves: [Low cave, Dripping cave, Rift, Sandy chamber, Pothole, Crooked cave, Dry gallery, Grotto]

dressing:
  - id: burnt-torch-stuck
    text: A burnt-out torch has been stuck in a crack.
  - id: pale-crickets-sit
    text: Pale crickets sit on the walls, all facing one way.
  - {id: floor-gritty-eggshell, text: The floor is gritty with eggshell.}
  - {id: cold-drip-falls, text: "One cold drip falls, always on a neck."}
  - id: somebody-counting-something
    text: Somebody has been counting something here, and reached thirty-one.
  - id: glove-lies-floor
    text: A glove lies on the floor with its fingers crossed.
  - id: roof-scribbled-candle
    text: The roof is scribbled over with candle smoke.
  - {id: smells-wet-dog, text: It smells of wet dog and old coins.}
  - id: snail-tracks-shine
    text: Snail tracks shine on the walls up to waist height.
  - id: snapped-bowstring-curled
    text: A snapped bowstring is curled in the dust.
  - id: hair-thin-roots
    text: Hair-thin roots hang down and cling to faces.
  - id: cold-enough-breath
    text: It is cold enough here for breath to smoke.
  - id: game-noughts-crosses
    text: A game of noughts and crosses has been abandoned at the winning move.
  - id: orange-mould-grows
    text: Orange mould grows in the shape of something spilt.
  - id: row-iron-spikes
    text: A row of iron spikes climbs one wall and gives up.
  - id: moth-wings-lie
    text: Moth wings lie about in hundreds, without the moths.
  - id: apple-core-dried
    text: An apple core has dried to leather on a ledge.
  - {id: sound-comes-back, text: Every sound comes back a little lower.}
  - {id: chalk-arrow-points, text: A chalk arrow points straight up.}
  - id: mouse-bones-packed
    text: Mouse bones are packed neatly into a hole.
  - id: something-heavy-stood
    text: Something heavy stood here once, and left four dents.
  - id: dust-lies-ripples
    text: The dust lies in ripples, like sand after a tide.
  - id: ball-string-unwound
    text: A ball of string has been unwound, and both ends are here.
  - id: white-crust-grows
    text: White crust grows on the walls and tastes of soap.

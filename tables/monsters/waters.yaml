# What is met on the sea and on lakes.
monsters:
  - name: fisher
    tone: plain
    plural: fishers
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d4
    lair: 2d4
    weight: 3
    where: [water]
    look: A squinting figure in a patched boat, scaled to the elbows.
    special: >-
      Casts a net fifteen feet, and the target must <save dex> or be tangled. Knows every shoal within a day's sail,
      and keeps the best ones secret.
    want: Someone to take away an idol that came up in the net. It drips, and will not dry.
    doing:
      - Hauling in a net with a hole bitten through it
      - Pouring a libation over the side
      - Sounding with a tallowed lead
    clues:
      - A cork float with a house mark
      - A trail of fish heads and squabbling gulls
    fresh-clues:
      - A hauling song, across the water
      - A brown sail, dropped in a hurry
    sounds:
      - oars in worn rowlocks
      - a smell of tar and bait
    den:
      name: the Stilt Huts
      cast: {skipper: person she}
      seen: Huts stand on poles over a shoal, joined by planks. <them> sit among dry nets.
      truth: >-
        They netted a small, gilled child a week ago, and their skipper, <skipper>, whose own child drowned, will not
        put it back. There has been no fish since, and each night its mother saws through one more pole. The others
        ask the party to take it while the skipper sleeps. It has begun to call the skipper "Mam".
      signs:
        - A net has washed up with every mesh untied.
        - A mooring post is hung with a child's shoe and a string of shells.
        - A stout pile has drifted ashore, sawn through with something like a shell.
      says: The fish have left the huts <here.way>. They've netted that shoal bare.
      fact: Wrong about the cause. They are keeping a child that they caught, and its mother wants it back.

  - name: bumboat trader
    tone: wry
    plural: bumboat traders
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d2
    lair: 1d2+1
    weight: 2
    where: [water]
    look: A loud person in a tiny boat, sunk to the gunwale under onions, hens and rum.
    special: >-
      Can overtake any vessel that has money aboard. Sells food and rope at triple the price, and throws in one
      true warning with each sale.
    want: Your empties, and to know where you are bound.
    doing:
      - Frying something on a stove in the bows
      - Holding up a cabbage and shouting a figure
      - Selling to both sides of a chase
    clues:
      - A bobbing line of onion skins
      - An empty bottle with a price list in it
    fresh-clues:
      - A cock crows, far from any land
      - A smell of frying comes over the water
    sounds:
      - a cry of "Fresh today"
      - hens in a wicker crate
    variants:
      - tone: plain
        look: A hoarse, sun-dried trader in a boat loaded to the gunwale with onions, rope and water casks.
        special: >-
          Can overtake any laden vessel. Sells food and rope at triple the price, and throws in one true warning with
          each sale.
        want: To know where you are bound, and who else is on the water.
        doing:
          - Frying something on a stove in the bows
          - Shifting cargo to ride out a swell
          - Rowing out to meet a sail
        clues:
          - A bobbing line of onion skins
          - An empty cask, with a trader's brand
        sounds:
          - a cry of wares, over the water
          - hens in a wicker crate

  - name: nail-fish
    tone: wry
    plural: nail-fish
    kind: fish
    tags: [swimmer]
    hd: 1
    ac: 6 [13]
    morale: 7
    number: 1d6
    lair: 3d6
    damage: 1d3
    where: [water]
    look: A rust-red fish as long as an arm, with a mouth like a claw hammer.
    special: >-
      Draws one nail from a hull each round, and a boat opens up after losing twenty. It will dive after any
      iron thrown overboard.
    want: Iron. A horseshoe keeps it busy for a turn.
    doing:
      - Worrying at a drifting hatch
      - Leaping at a dangling anchor
      - Following the boat, eyeing the rudder
    clues:
      - A boat's planks, floating side by side in the right order
      - Barrel staves with no hoops
    fresh-clues:
      - A squeak from below the waterline
      - A thin jet of water springs up between your feet
    sounds:
      - nails being drawn
      - tapping along the keel
    den:
      name: the Loose Fleet
      cast: {wright: person}
      seen: Acres of bare planks turn in a slow eddy. <them> flicker underneath.
      truth: >-
        <wright> lives here in a boat sewn together with cord, sells the timber, and lays trails of nails to lead the
        fish to passing boats. Four survivors on a raft have worked this out. The wright offers <coins 120> to have
        them marooned. They offer the same for passage and a hanging.
      signs:
        - A plank at the water's edge has a row of clean, empty nail holes.
        - An anchor stock has floated in, with the iron eaten off it.
        - A stranded chest has fallen into six boards, still tied round with its strap.
      says: My boat just came apart, <here.way>, on a flat calm. Lucky there was someone handy to buy the wood.
      fact: >-
        Half true. It was not luck: the buyer brought the fish.
    variants:
      - tone: plain
        look: A rust-red fish as long as an arm, with a forked, bony lip.
        doing:
          - Worrying at a drifting hatch
          - Rasping at a dangling anchor
          - Shoaling under the rudder
        den:
          name: the Loose Fleet
          cast: {wright: person}
          seen: Acres of bare planks turn in a slow eddy. <them> flicker underneath.
          truth: >-
            <wright> lives here in a boat sewn together with cord, sells the timber, and lays trails of nails to lead
            the fish to passing boats, which fall apart. Four survivors on a raft have worked this out, and beg to be
            taken off. The wright has the only hull that is safe here, and will hail the party as a friend, while
            dropping nails under their keel.
          signs:
            - A plank at the water's edge has a row of clean, empty nail holes.
            - An anchor stock has floated in, with the iron eaten off it.
            - A stranded chest has fallen into six boards, still tied round with its strap.
          says: There's a reef <here.way> that's on no chart. Boats go to pieces there in a flat calm.
          fact: Wrong about the cause. The <them.many> draw the nails, and are led to it.

  - name: storm chick
    tone: plain
    plural: storm chicks
    kind: bird
    tags: [flier]
    hd: 1
    ac: 5 [14]
    morale: 6
    number: 1d6
    lair: 3d6
    damage: 1d2
    where: [sea]
    look: A sooty little bird that runs on the water, with a drowned sailor's eyes.
    special: >-
      Each one killed makes the wind stronger, and the third brings a gale. It will lead a boat to harbour for a
      spoonful of rum.
    want: Word of its drowning carried to a house ashore. It will lead the way as far as the surf.
    doing:
      - Pattering along the wake
      - Sheltering in the lee of the boat
      - Circling one patch of empty sea
    clues:
      - A black feather that drips and never dries
      - A line of tiny footprints, lying on the swell
    fresh-clues:
      - The wind backs, and there is a twittering in it
      - Something small lands on the tiller, and looks to windward
    sounds:
      - a low churring
      - a bosun's call, very small

  - name: porpoise
    tone: plain
    plural: porpoises
    kind: beast
    tags: [peaceful, swimmer]
    hd: 2
    ac: 6 [13]
    morale: 7
    number: 1d6
    lair: 2d6
    weight: 2
    where: [sea]
    look: A blunt, slate-coloured back, rolling through the swell.
    special: Carries anyone whom it finds in the water to the nearest land, willing or not.
    want: Company. It will keep pace with a singer for miles.
    doing:
      - Riding the bow wave
      - Holding a calf up to breathe
      - Herding fish into a ball
    clues:
      - Fish scales, glittering in a wide ring
      - A ring of bubbles, perfectly round
    fresh-clues:
      - A sharp puff of breath alongside
      - The hull buzzes with clicks
    sounds:
      - squeaks through the planking
      - short breaths on the water

  - name: selkie
    tone: plain
    plural: selkies
    kind: fey
    tags: [talks, peaceful, swimmer]
    hd: 2
    ac: 7 [12]
    morale: 7
    number: 1d3
    lair: 2d4
    where: [sea]
    climates: [temperate, cold]
    look: A grey seal with a person's eyes, and a faint seam down the breast.
    special: >-
      Whoever holds its skin can command it, and is hated for it. A skin freely lent lets the wearer swim as a
      seal for a day.
    want: Word of a sister who married ashore.
    doing:
      - Floating upright, with the skin thrown back from human shoulders
      - Singing to a passing keel
      - Freeing a pup from a net
    clues:
      - A net, cut and carefully retied
      - A wedding ring, threaded on floating weed
    fresh-clues:
      - A round head watches you, and tucks its hair back
      - A song with no consonants
    sounds:
      - barking that turns to laughter
      - a wet skin being drawn off
    den:
      name: the Changing Skerry
      cast: {spouse: person, home: settlement}
      seen: Grey skins are folded in a row on a low rock. <them> dance beside them, all but one.
      truth: >-
        The one who sits apart is the wife of <spouse> of <home>, who hid her sealskin in the thatch. She rows out
        each week to watch. Her kin offer <coins 200> from a wreck for the skin. She has three children ashore and
        knows that she will forget them the moment that she puts it on. She begs the party to find it and hide it
        better, and never to tell her where.
      signs:
        - Bare footprints and flipper marks are worn together into a rock by the sea.
        - A child's shoe has been left above the tide, filled with seed pearls.
        - A sealer's club has been snapped, and tied to a post with grey hair.
      says: There's a wife who rows off <here.way> every week, alone. She has a lover out there.
      fact: False. She is one of the <them.many>, and goes to watch her kin dance.

  - name: drowned oarsman
    tone: grim
    plural: drowned oarsmen
    kind: undead
    tags: [swimmer, nocturnal, talks]
    hd: 2
    ac: 7 [12]
    morale: 11
    number: 1d4
    lair: 2d4
    where: [water]
    look: A bloated rower in a boat that travels just under the surface.
    special: >-
      Asks for a bailer, and if given one, fills your boat with it in three rounds. A bailer with no bottom keeps it
      busy all night. If refused, it boards.
    want: Someone to take the oar for a spell.
    doing:
      - Rowing hard, a foot beneath the water
      - Bailing a boat that is already under
      - Calling the stroke in bubbles
    clues:
      - An oar, worn to the shape of two hands, with the skin still on
      - A row of paired swirls, with no boat
    fresh-clues:
      - Rowlocks creak directly beneath you
      - A white hand comes over the side, palm up
    sounds:
      - a gargled count of one, two
      - water slopping in a hull
    den:
      name: the Sunk Ferry
      cast: {master: person, home: settlement}
      seen: A mast sticks out of the water, and moves slowly to and fro. <them> are rowing the sunken ferry beneath it.
      truth: >-
        They drowned when <master> of <home> overloaded the ferry and swam off with the fare box. They cannot land
        until their fares, <coins 40> in all, are returned. They stop each passing vessel and drag its people under to
        look at their faces. Any money would do, but a diver must hand it to each of them.
      secret: >-
        One of the drowned paid no fare. He is a stowaway, whose weight sank the boat, and he has a purse of
        <coins 90>.
      signs:
        - A bailer with its bottom knocked out hangs ready on a mooring post.
        - A ferry ticket of stamped lead has floated in, tied to a cork.
        - A rower's bench has washed up, green with weed except for two polished hollows.
      says: Carry a bucket if you take a boat <here.way>. The drowned ask for one, and leave you be if they get it.
      fact: Half true, and deadly. Given a sound one, they fill the boat with it.

  - name: merrow
    tone: wry
    plural: merrows
    kind: humanoid
    tags: [talks, swimmer, raider]
    hd: 2
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d6
    where: [sea]
    look: Green-toothed and red-nosed, with a fish's tail and a little feathered cap.
    special: >-
      On a hit, <save str> or go over the side. Its cap lets any wearer breathe water, and without it the merrow
      must cling to your boat and be civil.
    want: Brandy. It is always watered by the time it gets down there.
    doing:
      - Fishing upwards, with a coin on a hook
      - Wearing a drowned captain's wig
      - Passing round a bottle with a thumb over the neck
    clues:
      - A lobster pot with a small light in it
      - A cask, broached from underneath
    fresh-clues:
      - A bright coin dangles just below the surface
      - A red nose breaks the water
    sounds:
      - a drinking song, in bubbles
      - a tail slapping time
    den:
      name: the Soul Pots
      cast: {mother: resident}
      seen: Thirty wicker pots hang from a buoy, each with a glimmer inside. <them> tend them proudly.
      truth: >-
        They keep the souls of the drowned, out of kindness, to save them from the cold. One is a brother of <mother>
        of <mother.home>, who hears him crying in every shell. They will not sell, but would stake a pot against a
        soul on a drinking match (<check con>), held on the bottom, in borrowed caps that give the wearer breath.
      signs:
        - An empty wicker pot lies on the tideline, scratched on the inside.
        - A stranded brandy keg holds a note, asking for more of the same.
        - A small red cap lies in a rock pool, perfectly dry.
      says: There's lights under the water <here.way>, in rows. One more every time we lose a boat.
    other-dens:
      - name: the Smoking Keel
        tone: plain
        cast: {smith: person he, home: settlement}
        seen: >-
          Smoky bubbles rise over a sunken hull, which glows from within. Down to it swim <them>, towing bladders of
          air.
        truth: >-
          The merrows keep <smith> of <home> in trapped air, ten fathoms down, to tend the only fire in the sea. They
          wreck boats for fuel. The smoke is killing him. They would trade him for another keeper, or for a hearth of
          their own on some guarded shore.
        signs:
          - A boat lies on the shore, stripped of every dry plank.
          - A dead fish has washed up, neatly cooked.
          - >-
            A bladder bobs at the tideline. Inside is a sooty note: STILL ALIVE.
        says: The sea smokes <here.way>, and on calm nights you can hear a hammer under it.
    variants:
      - tone: plain
        look: Green-haired and green-toothed, with a fish's tail and a cap of red feathers.
        special: >-
          On a hit, <save str> or go over the side. Its cap lets any wearer breathe water, and without it the merrow
          must cling to your boat or drown.
        want: >-
          Things that have been in a fire: bread, pots, iron. There are none below.
        doing:
          - Towing a drowned sailor by the hair
          - Plaiting a wicker pot
          - Watching a ship's lantern from just under the swell
        fresh-clues:
          - A red cap shows in the trough of a wave
          - Webbed fingers close on the rail
        sounds:
          - singing, from under the keel
          - a tail slapping the water
        den:
          name: the Soul Pots
          cast: {mother: resident}
          seen: >-
            Thirty wicker pots hang from a buoy, each with a glimmer inside. <them> swim among them, mending the ties.
          truth: >-
            They keep the souls of the drowned, to save them from the cold, and do not know that souls have anywhere
            to go. One is a brother of <mother> of <mother.home>, who hears him crying in every shell. They will fight
            anyone who tries to open a pot, but if they once saw a freed soul rise and be glad, they would open them
            all.
          signs:
            - An empty wicker pot lies on the tideline, scratched on the inside.
            - A shell on the shore gives out a man's voice, begging to be let out.
            - A small red cap lies in a rock pool, perfectly dry.
          says: There are lights under the water <here.way>, in rows. One more every time we lose a boat.

  - name: shark
    tone: plain
    plural: sharks
    kind: fish
    tags: [man-eater, swimmer]
    hd: 3
    ac: 6 [13]
    morale: 8
    number: 1d3
    lair: 2d4
    damage: 1d8
    weight: 2
    where: [sea]
    look: A grey fin, and twelve feet of shadow under it.
    special: >-
      It has <term advantage> against anyone bleeding. Turned on its back, which takes <check str>, it falls
      into a trance.
    want: Whatever is bleeding or struggling.
    doing:
      - Circling, a little closer each time
      - Mouthing the rudder
      - Following whichever boat has someone ill aboard
    clues:
      - Half a turtle
      - A tooth, stuck in a floating oar
    fresh-clues:
      - Something rough rubs the length of the keel
      - Small striped fish dart under the boat, and a long shadow follows
    sounds:
      - a rasp along the planks
      - a thrash, then quiet

  - name: blue rhymer
    tone: wry
    plural: blue rhymers
    kind: fey
    tags: [talks, swimmer]
    hd: 4
    ac: 5 [14]
    morale: 9
    number: 1d3
    lair: 1d4+2
    where: [sea]
    look: A blue, grey-bearded man, standing waist deep in thirty fathoms.
    special: >-
      Shouts two lines of verse. Unless someone caps them within a slow count of ten, a wave strikes, and all
      aboard must <save dex> or go over.
    want: A rhyme for "month". It has lost a bet.
    doing:
      - Sleeping afloat, with a storm tethered to one toe
      - Counting syllables on wet fingers
      - Heckling a gull
    clues:
      - A wreck's plank with half a couplet cut in it
      - Waves arriving in strict metre
    fresh-clues:
      - A throat is cleared, a long way from land
      - The wind drops, expectantly
    sounds:
      - a booming recitation
      - groans at a bad rhyme
    den:
      name: the Capping Race
      cast: {poet: person}
      seen: A tide race roars between two rocks. <them> stand across it with folded arms.
      truth: >-
        They sink every ship that cannot answer in verse. <poet> lives on one rock and shouts prompts at <price 20> a
        line, but has lost all voice to a cold, and a boat full of pilgrims lies at anchor, waiting to try its luck. They would give up the
        strait for a year to anyone who set them a line that they could not cap.
      signs:
        - A swollen book of rhymes has washed up, open at the last page.
        - A ship's tiller lies ashore, with half a couplet scratched on it in haste.
        - A board on the shore reads NO SHIP TO PASS WITHOUT A POET.
      says: We ship a ballad singer when we sail <here.way>. Useless on a rope, but we've not been sunk.
    variants:
      - tone: wondrous
        look: A blue, grey-bearded man, standing waist deep in thirty fathoms. The waves fall into step round him.
        want: The next line of the poem that keeps the tides turning. It must never repeat.
        doing:
          - Sleeping afloat, with a storm tethered to one toe
          - Chanting the swell into order
          - Teaching a line to the wind
        clues:
          - A wreck's plank with half a couplet cut in it
          - Waves arriving in a pattern, three long and one short
        fresh-clues:
          - A deep voice carries from a long way off any land
          - The wind drops, and waits
        sounds:
          - a booming recitation
          - surf, with words in it
        den:
          name: the Capping Race
          cast: {poet: person}
          seen: >-
            A tide race roars between two rocks. <them> stand across it, chanting by turns, and the water rises and
            falls with the verse.
          truth: >-
            They have kept one poem going since the sea was filled, and take a new line from each ship, or else the
            ship. <poet> has lived on the rock for twenty years, answering for those who cannot, and is going dumb
            with age. Whoever gives them a line that they cannot cap may ask for one tide, at any hour and height.
          signs:
            - A tide line on the shore is written in weed, and can almost be read.
            - A ship's tiller lies ashore, with half a couplet scratched on it in haste.
            - A row of wrecks lies ashore, evenly spaced.
          says: >-
            Take a singer when you sail <here.way>. The blue men will give you two lines, and you must find the next.

  - name: sea bishop
    tone: wry
    plural: sea bishops
    kind: monster
    tags: [talks, peaceful, swimmer]
    hd: 5
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1
    where: [sea]
    look: A tall, scaly fish with a mitre-shaped head and a cope of fins.
    special: >-
      Its blessing lets a person breathe water for a day, and no air. Any vessel that harms it is becalmed until
      it forgives them.
    want: To hear the doctrine of the land, of which it has had only the pages that sank.
    doing:
      - Confirming a shoal of herring
      - Reading the burial service over a sinking biscuit
      - Raising two webbed fingers
    clues:
      - Fish, swimming in pairs, in procession
      - A prayer book, with a limpet marking the place
    fresh-clues:
      - A hymn comes up through the keel
      - A pointed hat rises slowly from the swell
    sounds:
      - a sermon, in gulps
      - a censer bubbling
    den:
      name: the Tidal See
      cast: {priest: resident}
      seen: The tower of a drowned church stands out of the waves. <them> preaches from the belfry at high water.
      truth: >-
        It has only half a holy book, and on that authority is preparing to drown the whole coast clean, when it finds
        a tide high enough. The half in which the flood is regretted belongs to <priest> of <priest.home>, who will not lend
        it to a fish. It is entirely open to argument, if the argument has chapter and verse.
      signs:
        - A pew has washed up, crusted with barnacles in orderly rows.
        - Every scallop shell on the shore is scratched with notice of a general baptism.
        - A sea mark has a new line cut on it, thirty feet above the highest tide.
      says: A big fish <here.way> told me that we'd all be wet soon. Rain, I suppose.
      fact: False. It means to flood the coast.
    variants:
      - tone: wondrous
        look: A tall, scaled being with a mitred head and a cope of fins, in which small lights come and go.
        want: To learn what becomes of the souls of those who die on land, with no water to carry them.
        doing:
          - Leading a mile of herring in procession
          - Closing the eyes of a drowned sailor
          - Raising two webbed fingers over the swell
        clues:
          - Fish, lying in ranks, all facing one way
          - A drowned man, afloat, with his hands folded on a scallop shell
        fresh-clues:
          - A hymn comes up through the keel
          - The sea goes flat, in a widening ring
        sounds:
          - a long chant, like whales
          - water falling from a great hem
        den:
          name: the Tidal See
          cast: {priest: resident}
          seen: >-
            The tower of a drowned church stands out of the waves. <them> rises into the belfry at high water, and the
            sea is thick with listening fish.
          truth: >-
            It has buried everyone lost on this coast for a thousand years, and grieves for those ashore, who lie in
            dirt. It means to bring the sea in over their graves, and the living have not entered its thoughts.
            <priest> of <priest.home> could show it a land burial, which would change its mind, but someone must carry
            it there and keep it wet.
          signs:
            - A pew has washed up, crusted with barnacles in orderly rows.
            - A grave near the shore is ringed with living limpets.
            - A sea mark has a new line cut on it, thirty feet above the highest tide.
          says: The thing in the drowned church <here.way> hates us, and is calling up a flood.
          fact: Half true. It is calling up a flood, out of pity for the dead.

  - name: wreck hermit
    tone: wry
    plural: wreck hermits
    kind: vermin
    tags: [swimmer, man-eater]
    hd: 6
    ac: 2 [17]
    morale: 8
    number: 1
    lair: 1
    attacks: 2
    damage: 1d8
    where: [sea]
    look: A small ship, low in the water, with legs coming out of the hatch.
    special: >-
      It attacks the vessel rather than the crew, and tips them out in three rounds unless driven off. While
      changing hulls it is soft, and any hit deals double damage.
    want: The next size up.
    doing:
      - Measuring a drifting hull with both feelers
      - Sailing dead against the wind
      - Sticking a dead lookout back in the crow's nest
    clues:
      - A sound boat, abandoned, scraped clean inside
      - Cargo, floating in a neat line, as if unpacked
    fresh-clues:
      - A derelict changes course
      - Something taps along your hull, from stem to stern, and back
    sounds:
      - timbers straining from within
      - claws in a hold
    den:
      name: the Fitting Rooms
      cast: {owner: person, home: settlement}
      seen: Seven hulls lie on a sandbar, in order of size. <them> is in the largest, and bulging.
      truth: >-
        That hull still has <coins 300> in its stern cabin, behind the creature. <owner> of <home> will share the
        money, and owns a rotten grain barge that is one size larger. If the barge were towed here, the wreck would
        stand empty for ten minutes while the creature changed shells, but it would then grow big enough to go after
        ships under sail.
      signs:
        - A dinghy lies ashore, split down the back like a tight coat.
        - A cast claw as long as an oar lies on the tideline, gripping a rope's end.
        - A ship's stove, bunks and ladder have been dumped ashore in one lump.
      says: I saw my old ship <here.way>, that sank two years back. She saw me too.
    variants:
      - tone: plain
        want: A larger hull. The one that it wears is splitting.
        doing:
          - Measuring a drifting hull with both feelers
          - Sailing dead against the wind
          - Dragging a length of anchor chain
        clues:
          - A sound boat, abandoned, scraped clean inside
          - Cargo and drowned men, floating in a line
        den:
          name: the Cast Hulls
          cast: {owner: person, home: settlement}
          seen: >-
            Seven hulls lie on a sandbar, each larger than the last, and each split down the keel. <them> is in the
            seventh.
          truth: >-
            That hull still has <coins 300> in its stern cabin, behind the creature. <owner> of <home> will share the
            money, and owns a rotten grain barge that is one size larger. If the barge were towed here, the wreck
            would stand empty for ten minutes while the creature changed shells, but it would then grow big enough to
            go after ships under sail.
          signs:
            - A skiff lies ashore, burst open from within.
            - A cast claw as long as an oar lies on the tideline, gripping a rope's end.
            - A ship's stove, bunks and ladder have been dumped ashore in one lump.
          says: I saw my old ship <here.way>, that sank two years back. There's something living in her.

  - name: kelpie
    tone: plain
    plural: kelpies
    kind: fey
    tags: [talks, man-eater, swimmer]
    hd: 4
    ac: 6 [13]
    morale: 8
    number: 1
    lair: 1
    where: [lake, marsh]
    climates: [temperate, cold]
    look: A glossy black pony with weed in its mane, standing on the surface of the water.
    special: >-
      Whoever touches it must <save str> or stick fast, and it dives. Its back lengthens to seat any number.
      Anyone who takes its bridle can work it like ten horses.
    want: A rider, to drown and eat.
    doing:
      - Grazing on lily pads
      - Kneeling to be mounted
      - Standing with head low, dripping
    clues:
      - A liver, floating
      - A hoofprint on the water, pointing backwards, slow to fill
    fresh-clues:
      - A soft whinny, from out on the water
      - A jingle of harness, and dripping
    sounds:
      - hooves on water
      - a horse, chewing meat
    den:
      name: the Pony Pool
      cast: {child: person}
      seen: A meadow of floating weed has a gate standing in it. <them> waits there, saddled.
      truth: >-
        Whoever touches it sticks fast, and last year it carried six children under at once. The seventh, <child>, cut
        off a finger to get free, and comes daily with a knife to watch it. The six are alive in a bubble below,
        asleep. Its bridle would command it, and can be unbuckled only by a rider, with a hand that has been well
        greased.
      signs:
        - A horseshoe of green stone lies in the mud, its nails pointing the wrong way.
        - A board at the water's edge shows a black horse, and six small crosses.
        - A glove is stuck to a hank of black mane. Its fingers have been cut open.
      says: If you see a black pony <here.way>, don't touch it. It had six of our children at once.

  - name: kappa
    tone: wry
    plural: kappas
    kind: humanoid
    tags: [talks, swimmer]
    hd: 2
    ac: 4 [15]
    morale: 8
    number: 1d3
    lair: 2d4
    where: [lake, marsh, swamp]
    look: A beaked, child-sized wrestler in a turtle's shell, with a dish of water set in its skull.
    special: >-
      While the dish is full, anyone it hits must <save str> or be dragged under. It cannot help returning a
      bow.
    want: A cucumber with your name cut in it, after which you are family.
    doing:
      - Topping up a head with a ladle
      - Setting a heron's broken leg
      - Stamping and slapping before a bout
    clues:
      - A cucumber end, bobbing
      - A ring of floating rope, as for wrestling
    fresh-clues:
      - A saucer of water drifts by, with hair round it
      - A rude noise, in bubbles
    sounds:
      - a beak crunching something crisp
      - formal grunts
    den:
      name: the Wet Ring
      cast: {champion: person}
      seen: A raft with a rope circle on it is moored among lilies. <them> sit round the edge.
      truth: >-
        All who pass must put up a wrestler or see one of their number drowned. <champion> won eight years ago, and
        has been kept here ever since to defend the title. <champion.he> begs to lose convincingly to an outsider, and
        does not mention that the winner must stay.
      signs:
        - A cucumber is tied to a stake, carved with a whole family's names.
        - A small pot lid with a chin strap lies in the mud.
        - A broken oar has been beautifully splinted.
      says: Give the little wrestlers <here.way> a good thrashing and they'll let you go on your way.
      fact: False. The winner has to stay.
    variants:
      - tone: plain
        want: A fair bout. It keeps for ever any promise that it makes when beaten.
        doing:
          - Scooping water into the hollow of a skull
          - Setting a heron's broken leg
          - Stamping and slapping before a bout
        clues:
          - A drowned horse, with small handprints on its legs
          - A ring of floating rope, as for wrestling
        fresh-clues:
          - A saucer of water drifts by, with hair round it
          - A beak breaks the surface, and sinks
        sounds:
          - a beak snapping
          - wet feet stamping
        den:
          name: the Wet Ring
          cast: {champion: person}
          seen: A raft with a rope circle on it is moored among lilies. <them> sit round the edge.
          truth: >-
            All who pass must put up a wrestler or see one of their number drowned. <champion> won eight years ago,
            and has been kept here since, as their wrestling teacher. They have taught <champion.him> to set any bone
            in return. <champion.he> would throw a bout to get home, and does not mention that the winner must stay.
          signs:
            - An offering of cucumbers is tied to a stake, each carved with a child's name.
            - A horse's tether runs down into the water, taut.
            - A broken oar has been beautifully splinted.
          says: Beat the river children <here.way> at wrestling, and they'll teach you to heal any break.
          fact: Half true. They will, and they will never let you leave.

  - name: vodyanoy
    tone: wry
    plural: vodyanoys
    kind: spirit
    tags: [talks, swimmer]
    hd: 6
    ac: 5 [14]
    morale: 9
    number: 1
    lair: 1
    damage: 1d8
    where: [lake]
    look: A frog-faced old man in a green frock coat, riding a catfish and smoking a wet pipe.
    special: >-
      Makes the water under one boat or swimmer too thin to float in for a round. All affected must <save con>
      or come up half drowned, with <term disadvantage> for a turn.
    want: A pinch of dry tobacco, and the first fish.
    doing:
      - Driving a herd of carp to pasture
      - Playing patience on the surface
      - Trying to light that pipe
    clues:
      - A lidded teacup, floating, that sighs
      - A playing card with a wet thumbprint, webbed
    fresh-clues:
      - Smoke rings rise from the water, in bubbles
      - A log with whiskers keeps pace with the boat
    sounds:
      - a phlegmy chuckle
      - china being counted
    den:
      name: the Under-Mill
      cast: {miller: resident}
      seen: The top of a mill wheel turns in open water, with no mill in sight. <them> sits on it as it goes round.
      truth: >-
        He keeps the drowned as millhands, each one's breath stopped in a lidded cup. A niece of <miller> of
        <miller.home> has turned the stones for three years. He will play cards for any cup, against the player's own
        breath. Opened in the air, a cup brings its owner up alive.
      secret: >-
        He cheats by way of a perch that swims behind the other player. With the perch netted, he loses to anyone who
        makes <check int>.
      signs:
        - A sack on the bank holds flour ground from fish bones.
        - A pack of cards made of lily leaves has drifted in. It has five aces.
        - A black cockerel has been tied to a float and left at the water's edge.
      says: >-
        My grandfather fell in <here.way> and drowned, thirty years ago. You can see his ghost down there, carrying
        sacks.
      fact: Half true. He is alive, and employed.
    variants:
      - tone: grim
        look: A bloated old man with a frog's mouth and a beard of green slime, astride a catfish.
        want: One drowning a year. It used to be given a horse, and now chooses for itself.
        doing:
          - Driving a herd of eels towards something sunken
          - Pressing the lid down on a cup
          - Sounding the planks of a boat from beneath
        clues:
          - A lidded cup, floating, that sighs
          - A drowned man, with the blue print of a webbed hand on his ankle
        fresh-clues:
          - The boat settles an inch lower, for no reason
          - A log with whiskers keeps pace with the boat
        sounds:
          - a wet cough
          - lids rattling
        den:
          name: the Under-Mill
          cast: {miller: resident}
          seen: The top of a mill wheel turns in open water, with no mill in sight. <them> sits on it as it goes round.
          truth: >-
            He keeps the drowned as millhands, each one's breath stopped in a lidded cup. A niece of <miller> of
            <miller.home> has turned the stones for three years. Opened in the air, a cup brings its owner up alive.
            He will exchange any one for another person, willing or not.
          secret: >-
            It was no accident. Her own kin pushed her in, for a good year's water, and her cup says so when it is
            opened.
          signs:
            - A sack on the bank holds flour ground from fish bones.
            - A horse's skull, smeared with honey, is tied to a sunken stake.
            - A black cockerel has been tied to a float and left at the water's edge.
          says: A girl slipped off the bank <here.way>, three years back. They never found her.
          fact: Half true. She was pushed, and is alive at the bottom, turning a mill.

  - name: armoured swan
    tone: wry
    plural: armoured swans
    kind: bird
    tags: [flier, swimmer]
    hd: 1
    ac: 6 [13]
    morale: 11
    number: 1d2
    lair: 1d4+2
    where: [lake, marsh]
    look: A swan in a tiny gorget, bred for some forgotten war.
    special: >-
      A blow of its wing numbs an arm for a turn unless the target can <save con>. It will escort any boat that
      dips its flag.
    want: Bread, presented as tribute.
    doing:
      - Patrolling in line ahead
      - Seeing off an otter
      - Inspecting a reflection for faults
    clues:
      - A white feather with a steel tip
      - A fox, floating, thoroughly beaten
    fresh-clues:
      - A hiss like a quenched blade
      - Feet slapping the water, faster and faster
    sounds:
      - wings like a saw
      - an offended snort
    variants:
      - tone: wondrous
        look: >-
          A great swan in a silver gorget, hatched with it on, like all its line since the war that they were bred
          for.
        want: To escort the royal barge, which sank six hundred years ago.
        doing:
          - Patrolling in line ahead
          - Dipping a neck over one spot in the water
          - Wheeling in a rank, without a ripple
        clues:
          - A white feather with a steel tip
          - An eggshell, with a ring of silver inside
        sounds:
          - wings throbbing overhead
          - small plates chiming

  - name: stray reflection
    tone: plain
    plural: stray reflections
    kind: spirit
    tags: [swimmer, thief]
    hd: 3
    ac: 6 [13]
    morale: 8
    number: 1d2
    lair: 1d4+1
    where: [lake, oasis]
    look: Somebody looking up out of the water, with nobody looking down.
    special: >-
      It attacks your reflection, and the wounds appear on you. It can be struck only by watching the water and
      swinging at empty air, and ripples hold it off for a round.
    want: Someone to belong to. Its owner went into the water and did not come up.
    doing:
      - Combing hair for a person long dead
      - Rowing a boat that has nothing above it
      - Pressing both palms against the surface
    clues:
      - A reflected tower, where there is no tower
      - A mirror, floating, with nothing in it
    fresh-clues:
      - Your face in the water glances over its shoulder
      - There is one more in the boat below than in the boat above
    sounds:
      - a tap on the underside of the water
      - ripples, starting from nowhere

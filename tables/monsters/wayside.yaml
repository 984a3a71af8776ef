# Herds, wanderers and oddities of the open country.
monsters:
  - name: drover
    tone: plain
    plural: drovers
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 7
    number: 1d3
    lair: 1d4+1
    weight: 2
    where: [open, hills, woods, wooded-hills, marsh, oasis]
    look: A hoarse, weathered walker with a long stick, a dog and sixty beasts.
    special: >-
      One whistle sends the herd through a fight, and all in the way must <save dex> or take <damage 1d6>. The
      dog will carry a message to any inn.
    want: Another pair of eyes for the night watch.
    doing:
      - Shoeing a bullock
      - Counting the herd through a gap
      - Carrying a lame calf
    clues:
      - A broad, trampled way, well manured
      - A count of beasts, cut on a resting stone
    fresh-clues:
      - Lowing, and a long whistle
      - A dog looks the party over, and goes back
    sounds:
      - hooves and whistles
      - a smell of cattle and wet wool

  - name: stray sod
    tone: wry
    plural: stray sods
    kind: plant
    hd: 1
    ac: 9 [10]
    morale: 12
    number: 1d3
    lair: 2d4
    damage: 1d2
    where: [grassland, farmland, heath, woods, hills, tundra, marsh, savanna]
    look: A doormat of unusually green turf, on hundreds of white rootlets.
    special: >-
      Whoever treads on it must <save int> or be unable to find any gate, path or friend until they turn their
      coat inside out.
    want: To be planted on a grave, where it settles down for good.
    doing:
      - Shuffling into the middle of the path
      - Lying low, with a daisy up
      - Drinking from a hoofprint
    clues:
      - An oblong of bare earth, with no spade marks
      - Footprints that go round a small space a hundred times
    fresh-clues:
      - The same stone, for the third time
      - A patch of grass is slightly ahead of where it was
    sounds:
      - roots pattering
      - a smell of cut lawn
    den:
      name: the Endless Acre
      cast: {surveyor: person}
      seen: A small green paddock has one open gate and a haggard figure walking round inside. The grass is <them>.
      truth: >-
        <surveyor> has been looking for the gate for nine days, living on sorrel, and cannot hear advice from outside.
        A rescuer must go in with coat turned inside out. Earlier visitors lie about, with their purses. The surveyor
        will pay <coins 70>, and would give more for a live piece to lay at a certain rival's door.
      signs:
        - A square of bright turf sits on top of a bare rock.
        - A skeleton wears its coat half inside out.
        - A signpost has been carved all over with the words BEEN HERE.
      says: Wear your coat inside out if you're going <here.way>. Let them laugh.
    other-dens:
      - name: the Green Moat
        tone: plain
        cast: {runaway: person she, master: resident}
        seen: >-
          A hut stands in a ring of bright turf, which is <them>. Two men with a rope trudge round and round on it.
        truth: >-
          <runaway> laid the sods to keep off <master> of <master.home>, who claims her as a bondservant. The two
          catchers have walked for three days, and are dying of thirst. Turning their coats inside out would free
          them, and teach them the way in. She begs the party not to.
        signs:
          - A barrow track is scattered with white rootlets, still wriggling.
          - Two saddled horses have eaten everything within reach of their tethers.
          - A woman's shawl hangs on a stone, with the seams outward.
        says: Two men tracked a runaway to a hut <here.way>. You can hear them calling to each other still.
    variants:
      - tone: plain
        look: >-
          A patch of very green turf, a yard long, on hundreds of white rootlets. It first grew over someone who died
          lost.
        doing:
          - Creeping into the middle of the path
          - Lying flat, with roots drawn in
          - Drinking from a hoofprint
        sounds:
          - roots pattering
          - a smell of cut grass
        den:
          name: the Endless Acre
          cast: {surveyor: person}
          seen: A small green paddock has one open gate and a haggard figure walking round inside. The grass is <them>.
          truth: >-
            <surveyor> has been looking for the gate for nine days, living on sorrel, and cannot hear a voice from
            outside. A rescuer must go in with coat turned inside out. Five earlier wanderers lie in the grass, and a
            new sod is rising from each. If the five were properly buried, the turf would never mislead anyone again.
          signs:
            - A square of bright turf sits on top of a bare rock.
            - A skeleton wears its coat half inside out.
            - A post has been notched thirty times by the same knife.
          says: Turn your coat inside out before you cross the green field <here.way>, or you'll never find the gate.

  - name: gallows crow
    tone: wry
    plural: gallows crows
    kind: bird
    tags: [talks, flier, thief]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 2d6
    damage: 1d3
    where: [land]
    look: A big, shabby crow with a bald ring round its neck.
    special: >-
      It goes for the eyes, and anyone hit must <save dex> or be half blind, at <attack -2>, for a day. It has
      seen whatever was seen by any eye it has eaten.
    want: First go at the next person you kill.
    doing:
      - Repeating a speech from the scaffold
      - Unpicking a knot, professionally
      - Walking behind the weakest of the party
    clues:
      - A dead hare, whole but for the eyes
      - A nest lining of frayed hemp
    fresh-clues:
      - A hoarse voice says "I never done it"
      - A black feather drops on one person's shoulder
    sounds:
      - a creak like a loaded rope
      - croaks, in the tone of a wager
    den:
      name: the Crows' Assize
      where: [open, high, woods, marsh]
      cast: {culprit: resident}
      seen: A triple gallows stands by itself. <them> sit along the beam in order of seniority.
      truth: >-
        One has eaten the eyes of a murdered carter, and saw <culprit> of <culprit.home> do it. Someone else lies
        in irons for that, waiting for the judge. The crow will testify, but points out that it gets a meal either way, and wants two.
      signs:
        - A noose has been carried here and dropped, neatly unpicked.
        - A row of glass beads and one glass eye are laid out on a stone.
        - A scarecrow has been hanged.
      says: The crows <here.way> know who did everything. It's what they charge that's the trouble.
    other-dens:
      - name: the Prospector's Ribs
        tone: plain
        cast: {kin: resident}
        seen: A skeleton lies with a pick across its knees and ore in its fist. On its ribs perch <them>.
        truth: >-
          The crows ate this prospector's eyes, and know where he hid silver worth <coins 120>. They lead seekers over
          a covered shaft: <save dex> or take <damage 3d6>. A fresh pair of eyes buys the safe way. His penniless
          heir, <kin> of <kin.home>, is setting out to follow them.
        signs:
          - A lump of silver ore sits on the path, on a black feather.
          - A line of footprints follows a line of crow's tracks. Only the crow's return.
          - A hoarse voice overhead says "This way, not far now."
        says: The crows <here.way> will lead you to silver. Four have followed them, and none has come home.
        fact: Half true. The silver is real, and the four are dead.
    variants:
      - tone: plain
        want: The eyes of someone who has seen something worth knowing.
        doing:
          - Repeating a dead man's last words
          - Picking at a knot
          - Walking behind the weakest of the party
        fresh-clues:
          - A hoarse voice says a prayer, and breaks off
          - A black feather drops on one person's shoulder
        sounds:
          - a creak like a loaded rope
          - low croaks, passing along a line
        den:
          name: the Crows' Assize
          where: [open, high, woods, marsh]
          cast: {culprit: resident}
          seen: A triple gallows stands by itself. <them> sit along the beam, and watch the way from town.
          truth: >-
            One has eaten the eyes of a murdered carter, and saw <culprit> of <culprit.home> do it. The carter's boy
            is in gaol for the killing. The crow will tell what it saw before any judge, and would be believed. Its
            price is one eye from a living person who has seen the sea.
          signs:
            - A noose has been carried here and dropped, neatly unpicked.
            - A dead ewe lies eyeless, with black feathers all round it.
            - A gibbet cage hangs open, lined with sticks and hair.
          says: The crows <here.way> have seen whatever the dead saw. They'll tell you, but you won't like the price.

  - name: cloud sheep
    tone: wry
    plural: cloud sheep
    kind: beast
    tags: [peaceful, grazer, flier]
    hd: 1
    ac: 8 [11]
    morale: 5
    number: 1d6
    lair: 3d6
    where: [high, heath, grassland, tundra, glacier, savanna]
    look: A sheep so woolly that it grazes with its feet a yard off the ground.
    special: >-
      When frightened it rains, and shoots upwards. Anyone holding on rises twenty feet a round, and comes down
      gently by pulling out tufts.
    want: To be pulled down to the good grass.
    doing:
      - Drifting along a slope, nibbling the tops of things
      - Bobbing on a snagged tether
      - Turning grey and rumbling
    clues:
      - Wool, caught on the very top of a rock
      - One small wet patch, on a dry day
    fresh-clues:
      - A bleat from overhead
      - Droppings fall out of a clear sky
    sounds:
      - muffled baaing, high up
      - a very small roll of thunder
    den:
      name: the Tethered Fold
      where: [high, heath, grassland, tundra, savanna]
      cast: {shepherd: person}
      seen: Long strings rise from a ring of stakes. <them> are on the other ends.
      truth: >-
        <shepherd>'s people bury their dead by tying them to the flock and cutting the strings. A daughter went up so
        three days ago, and has been heard calling. <shepherd.first> is too heavy to follow. Two sheep will lift a
        light climber, and shearing them brings all gently down. The reward is a fleece that halves the weight of a
        pack.
      secret: >-
        She is alive, among hundreds of the dead who drift there. The next strong wind will carry them all out of
        reach.
      signs:
        - A stake has been pulled from the ground, straight upwards.
        - A lead-soled shoe lies by itself, with the lace broken.
        - A crook, thirty feet long, has been left leaning on nothing much.
      says: Those little clouds <here.way> are somebody's living, so don't go shooting at them.
    variants:
      - tone: wondrous
        look: >-
          A sheep with a fleece of real cloud, which grazes a yard above the ground and trails a small shadow of rain.
        want: The high pastures, above the weather. It comes down only to lamb.
        doing:
          - Drifting along, cropping the tops of things
          - Descending through a shaft of sunlight
          - Darkening, with a flicker deep in the fleece
        fresh-clues:
          - A bleat from overhead
          - A patch of mist goes by, against the wind
        sounds:
          - far bleating, high up
          - a soft roll of thunder
        den:
          name: the Tethered Fold
          where: [high, heath, grassland, tundra, savanna]
          cast: {shepherd: person}
          seen: Long cords rise from a ring of stakes into the sky. <them> graze at the other ends.
          truth: >-
            <shepherd>'s people bury their dead by tying them to the flock and cutting the strings. A daughter went up
            so three days ago, and has been heard calling. <shepherd.first> is too heavy to follow. Two sheep will
            lift a light climber, and shearing them brings all gently down. The reward is a fleece that halves the
            weight of a pack.
          secret: >-
            She is alive, among hundreds of the dead who drift there. The next strong wind will carry them all out of
            reach.
          signs:
            - A stake has been pulled from the ground, straight upwards.
            - A wreath has fallen here from a great height, with frost on it.
            - A crook, thirty feet long, lies in the grass.
          says: The shepherds <here.way> send their dead up to heaven, and one has been heard calling down from it.
          fact: Half true. She was not dead when they sent her up.

  - name: will-o'-the-wisp
    tone: plain
    plural: will-o'-the-wisps
    kind: spirit
    tags: [nocturnal, flier]
    hd: 2
    ac: 2 [17]
    morale: 7
    number: 1d2
    lair: 1d4+1
    damage: 1d4
    where: [wet, heath, tundra, underground]
    look: A lantern flame at the height of a hand, with no lantern and no hand.
    special: >-
      Whoever follows it for a round must <save int> or step into the worst footing nearby. Shut in a lantern,
      it burns for a year and leans towards buried metal.
    want: For someone to find its body. It does not grasp that the way there is fatal.
    doing:
      - Bobbing, and waiting, and bobbing on
      - Hovering over one spot, dimly
      - Burning low and steady, like a candle in a window
    clues:
      - A line of footprints that get deeper and do not come back
      - A lantern, rusted shut, with no wick
    fresh-clues:
      - A light ahead, that stops when you stop
      - A breath of marsh gas
    sounds:
      - a soft pop, like gas catching
      - a faint "This way"
    alarm: Lead the intruders to the nearest pit.
    den:
      name: the Paymaster's Mire
      where: [wet]
      cast: {town: settlement}
      seen: <them> hang in a cluster over a lawn of bright moss.
      truth: >-
        They are the ghosts of a pay escort that sank here with its chest, ten feet down, and their families in <town>
        are shunned as thieves' kin. They try to lead travellers to the spot, and nine have drowned following. Hurdles
        and a tripod would raise the chest, with two days' work. If the money is kept and their names are not cleared,
        they follow the thief, and spoil the footing every night.
      signs:
        - A sounding pole stands sunk to its last foot, beside a dropped pack.
        - A trail of small scorch marks runs at waist height from stone to stone.
        - A line of white stakes marks the last firm ground.
      says: The lights <here.way> are the soldiers who ran off with the pay chest. They drown folk to keep it.
      fact: Half true. They never ran, and are only trying to be found.

  - name: scarecrow
    tone: wry
    plural: scarecrows
    kind: construct
    tags: [nocturnal]
    hd: 2
    ac: 8 [11]
    morale: 12
    number: 1d3
    lair: 2d4
    where: [farmland, grassland]
    look: A dead man's coat on a cross of poles, hopping.
    special: >-
      Whoever it points at must <save int> or run to the nearest field boundary. Fire destroys it in two rounds,
      during which it hugs someone.
    want: Better clothes. It will swap, and need not ask.
    doing:
      - Restuffing an arm
      - Standing in a new field, as if it had always been there
      - Wringing a rook
    clues:
      - A line of single round holes, a yard apart
      - A traveller's body, in rags and straw
    fresh-clues:
      - No bird is singing
      - A turnip face has turned your way
    sounds:
      - a pole thumping
      - straw rustling in a sleeve
    den:
      name: the Kept Field
      cast: {farmer: person}
      seen: Ten acres of perfect corn stand unreaped. <them> are spaced along the edge.
      truth: >-
        <farmer> told them to let nothing take a single grain, and did not think to add an exception. This is
        the third harvest lost, and the family is eating nettles within sight of it. They obey whoever wears the
        old hat, which is on the one in the very middle.
      secret: >-
        One <them.one> has real boots and breathes. The farmer's son has stood there since spring, eating by
        night, and is a yard nearer the hat each week.
      signs:
        - A row of dead rooks has been laid out by size.
        - A sickle has been tied in a knot with straw rope.
        - A single line of post holes crosses the country, with a wisp of straw at each.
      says: Best crop in the county, <here.way>, three years running. That family must be rolling in it.
      fact: False. It is the same crop, and they are eating nettles.
    variants:
      - tone: grim
        look: A dead man's coat on a cross of poles. The sacking has sunk in over something like a face.
        special: >-
          Whoever it points at must <save int> or run to the nearest field boundary. Fire destroys it in two rounds,
          during which it clings to whoever is nearest.
        want: Fresh stuffing. Straw does not last as well as what it began with.
        doing:
          - Pushing something back inside a sleeve
          - Standing in a new field, as if it had always been there
          - Wringing a rook
        fresh-clues:
          - No bird is singing
          - A sacking face has turned your way
        den:
          name: the Kept Field
          cast: {farmer: person}
          seen: Ten acres of perfect corn stand unreaped. <them> are spaced along the edge.
          truth: >-
            In a bad year <farmer> tied a corn thief to a pole and left him, and the crop has never failed since. He
            became the first of them, and they put every trespasser up on a pole. Now they let nobody reap, and the
            family is eating nettles in sight of it. They would fall if the first were cut down and buried by the one
            who tied him.
          secret: The newest has real boots, and breathes. It is the farmer's son, who went in by night for a handful.
          signs:
            - A row of dead rooks hangs on a fence, each stuffed with straw.
            - A sickle lies in the grass, with a glove still gripping it.
            - A single line of post holes crosses the country, with a wisp of straw at each.
          says: There's ten acres of ripe corn <here.way>, and nobody guarding it but a few old scarecrows.
          fact: True, but the scarecrows kill whoever goes in.

  - name: knight errant
    tone: wry
    plural: knights errant
    kind: folk
    tags: [talks]
    hd: 3
    ac: 2 [17]
    morale: 10
    number: 1
    lair: 1
    where: [open, woods, forest, hills, wooded-hills, desert]
    look: Rusty plate, a thin horse and a lady's sleeve that has been through a great deal.
    special: >-
      A mounted charge deals double damage. Is bound by a vow, such as never to turn left or refuse a request
      made in rhyme, and will keep it in mid-fight.
    want: A witness. Three great deeds so far, and nobody was looking.
    doing:
      - Scouring armour with sand
      - Keeping vigil, with snores
      - Asking a goatherd whether anyone is oppressed
    clues:
      - A splintered lance, and a dent in something harmless
      - A bad sonnet, pinned up with a dagger
    fresh-clues:
      - A challenge is blown on a cracked horn
      - A clank, at the pace of a tired horse
    sounds:
      - a visor squeaking
      - a long prayer, mostly about one person
    den:
      name: the Held Plank
      cast: {love: resident}
      seen: A faded pavilion stands by a plank across a dry ditch. <them> lets nobody cross without a fight.
      truth: >-
        The vow was to hold it until <love> of <love.home> sent word, and that was nineteen years ago. Anyone can walk
        round. The knight has thirty forfeited shields and their owners' purses, and will give them all for the
        message. <love.first> said it as a child, in a game, and does not remember.
      signs:
        - A shield hangs on a post, with a mallet and a notice to strike it.
        - A heap of broken lances has been stacked for firewood.
        - A horse's grave has a longer epitaph than most kings get.
      says: There's a knight <here.way> guarding a plank. There must be something wonderful under it.
      fact: False. There is a dry ditch.
    other-dens:
      - name: the Mercy Cell
        tone: plain
        cast: {killer: person he, kin: resident}
        seen: A stone hut is barred from outside. Before the door stands <them>, swaying for lack of sleep.
        truth: >-
          The knight spared <killer>, a murderer, and vowed that he would neither be harmed nor do harm. <kin> of
          <kin.home>, whose sister he killed, comes nightly with a knife. The knight begs for one night's relief. The
          prisoner offers any guard a hidden <coins 50> to lift the bar.
        signs:
          - A thin warhorse wanders loose, with its saddle slipped under its belly.
          - A hollow behind a rock is worn smooth by someone who waits there, whetting a knife.
          - A cut noose lies among the prints of a crowd and one shod horse.
        says: A knight took a murderer off our gallows, and keeps him safe and warm <here.way>.
      - name: the Squire's Vigil
        tone: plain
        cast: {town: settlement}
        seen: >-
          A patched tent stands by a long cairn. In front <them> practises one stroke, in armour padded out with rags.
        truth: >-
          This is a squire, who ran when the true knight was killed, and has worn the armour ever since. On that
          famous name, <town> has staked its grazing in a trial by combat. The squire expects to lose. A stranger
          could wear the armour instead, or tell the town.
        signs:
          - A post has been hacked at for months, always from the same side.
          - A strap from a suit of plate has three new holes punched in it.
          - A herald's notice names a famous champion for a trial by combat.
        says: Our champion's camped <here.way>, and has never lost a fight.
        fact: Out of date. The champion is dead, and a squire wears the armour.
    variants:
      - tone: plain
        look: Rusted plate, a thin horse, and a faded sleeve tied to the helm.
        special: >-
          A mounted charge deals double damage. Is bound by a vow, such as never to strike first, or always to grant
          mercy, and will keep it in mid-fight.
        want: One deed that would make up for the day that they ran.
        doing:
          - Scouring armour with sand
          - Keeping vigil over a drawn sword
          - Walking, to spare the horse
        clues:
          - A splintered lance
          - A stranger's grave, dug with a sword
        fresh-clues:
          - A challenge is blown on a horn
          - A clank, at the pace of a tired horse
        sounds:
          - mail being drawn on
          - a long prayer, mostly names
        den:
          name: the Held Way
          cast: {love: resident}
          seen: >-
            A faded pavilion stands where the path narrows. <them> waits before it, armed, facing away from the
            settled lands.
          truth: >-
            The knight swore to hold this place while <love> of <love.home> got the children away, and to stay until
            word came that they were safe. That was nineteen years ago. <love.first> believes the knight died that
            day, and lights a candle every year. Nobody may pass without a fight, unless they bring that word.
          secret: The children did not all get away. The knight will ask after each by name.
          signs:
            - A shield hangs on a post, with its arms weathered off.
            - A heap of broken lances has grown over with bramble.
            - A horse's grave is marked with its own bridle.
          says: A robber knight holds the path <here.way>, and has for years.
          fact: Half true. The knight robs nobody, and is still covering a retreat.

  - name: aurochs
    tone: plain
    plural: aurochs
    kind: beast
    tags: [grazer]
    hd: 3
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d6
    damage: 1d8
    where: [grassland, woods, forest, heath, marsh, savanna, wooded-hills]
    look: A black ox six feet at the shoulder, with a pale stripe down its back and horns a yard long.
    special: >-
      Its charge tosses the target, who must <save dex> or land fifteen feet away without a weapon. It never
      attacks anyone lying down.
    want: Grazing, and room for its calves.
    doing:
      - Horning up the turf
      - Standing over a calf
      - Shouldering through a thicket
    clues:
      - A cloven print as wide as a dish
      - A sapling, thrashed to ribbons
    fresh-clues:
      - A bellow that shakes the ribs
      - Earth flying up from behind a bush
    sounds:
      - heavy cud-chewing
      - horns knocking like mallets

  - name: cockatrice
    tone: wry
    plural: cockatrices
    kind: monster
    tags: [venomous, homebound]
    hd: 3
    ac: 6 [13]
    morale: 8
    number: 1d2
    lair: 1d3+1
    damage: 1d4
    where: [farmland, heath, hills, scrub, grassland, underground]
    look: A moulting cockerel with a lizard's tail and a grievance.
    special: >-
      Each peck turns a hand or foot to stone for a week unless the victim can <save str>. A cock's crow, even a
      good imitation, sends it into hiding.
    want: To sit on an egg. Any egg, or anything like one.
    doing:
      - Pecking at stone worms
      - Attacking a reflection, cautiously
      - Brooding a doorknob
    clues:
      - A scatter of stone beetles
      - A feather with scales at the root
    fresh-clues:
      - A crow that ends in a hiss
      - A rat limps by, with one leg clicking
    sounds:
      - scratching and angry clucks
      - pebbles being dropped
    alarm: Run at the ankles, screaming.
    den:
      name: the Stone Henhouse
      cast: {wife: person she}
      seen: A farmyard is full of stone poultry. <them> strut along the roof of the coop.
      truth: >-
        <wife> hatched them under a toad, on purpose, and sells the results as garden ornaments. She has one stone
        foot and is shut in the loft. She wants them penned, not killed, and offers <coins 80>. Her husband sits by
        the pump with stone hands and feet, and begs to be carried off. She has him pecked afresh each week.
      signs:
        - A stone fox is caught in the act of backing away.
        - A leathery eggshell lies beside a very flat toad.
        - A stone toe has been left on a rock, in its sock.
      says: The farmer <here.way> has taken up sculpture. Hens, mostly. He's never out of the yard.
      fact: False. He is partly a sculpture himself.
    variants:
      - tone: grim
        look: A scabbed cockerel the size of a goose, with a lizard's tail and a beak of grey flint.
        want: An egg to brood. Every one that it turns with its beak goes to stone.
        doing:
          - Pecking at stone worms
          - Circling a puddle, away from the reflection
          - Brooding a clutch of stones
        fresh-clues:
          - A crow that ends in a hiss
          - A rat drags itself by, with one leg turned to stone
        alarm: Run in low, at the ankles.
        den:
          name: the Stone Henhouse
          cast: {wife: person she}
          seen: A farmyard is full of stone poultry. <them> strut along the roof of the coop.
          truth: >-
            <wife> hatched them under a toad, to stop her husband's fists, and they did. He sits by the pump with
            hands of stone, which turn back to flesh after a week unless he is pecked again. Now they have bred, and
            she is shut in the loft with the children. She begs to have them penned, not killed. He begs sweetly to be
            carried out of their reach.
          signs:
            - A stone fox is caught in the act of backing away.
            - A leathery eggshell lies beside a dead toad.
            - A stone hen sits on stone eggs, under a hedge.
          says: There's a wicked woman <here.way> who has bewitched her poor husband.
          fact: Half true. She did it to stop him beating her.
      - tone: wondrous
        look: A cockerel with a serpent's tail, feathered in jasper and green bronze. It chimes as it walks.
        want: An egg to brood. Every one that it turns with its beak goes to agate.
        doing:
          - Turning a beetle to a bead of jet
          - Circling a puddle, away from the reflection
          - Brooding a clutch of agates
        alarm: Run in low, at the ankles.
        den:
          name: the Agate Meadow
          cast: {wife: person she}
          seen: >-
            Every grass blade and grasshopper in an acre is coloured stone, and rings in the wind. <them> stalk
            through it.
          truth: >-
            They have pecked here for so long that the change no longer wears off. <wife>, who is dying of a canker,
            comes each week to have the growth pecked to stone, and so has outlived her doctors. Gem hunters are on
            their way with cockerels, whose crowing will drive the flock off, and she begs the party to stop them. One
            sprig from the meadow is worth <coins 80>, and snapping it brings the flock.
          signs:
            - A thistle of violet crystal stands among living ones.
            - A stone butterfly lies on the path, thin enough to read through.
            - A nest holds four eggs of banded agate.
          says: There's a field of jewels <here.way>, and nothing guards it but a few birds.
          fact: Half true. The birds are <them.many>, and made the jewels out of whatever came near.

  - name: centaur
    tone: wry
    plural: centaurs
    kind: monster
    tags: [talks, homebound]
    hd: 4
    ac: 5 [14]
    morale: 8
    number: 1d3
    lair: 2d4
    attacks: 2
    where: [grassland, savanna, woods, hills, scrub, heath]
    look: A shaggy philosopher as far as the waist, and a shaggy horse thereafter.
    special: Kicks anyone behind it as a free attack. After one cup of wine it must <save con> or fight everybody.
    want: Someone to pick a stone out of a back hoof, and never speak of it.
    doing:
      - Disputing whether a cart is a kind of chair
      - Casting a horoscope at a canter
      - Eating two dinners, one for each stomach
    clues:
      - Unshod hoofprints round a geometrical diagram
      - An apple core, dropped from nine feet up
    fresh-clues:
      - Hoofbeats, and a voice saying "Define your terms"
      - An arrow lands at your feet, with a question on it
    sounds:
      - stamping and rhetoric
      - a tail swishing irritably
    den:
      name: the Last Lesson
      cast: {pupil: person, town: settlement}
      seen: A circular track is worn deep round a sundial. <them> pace it in silence, past a child asleep on a heap of charts.
      truth: >-
        They have read in the stars that <pupil>, aged nine, will one day burn <town>, and have stolen the child. Half
        would teach it better; half would kill it at the new moon. They will let a stranger's argument, with
        <check cha>, decide. The parents offer <coins 120>.
      secret: The chart is cast for the wrong hour. It truly foretells what the child will do if raised here, among people who are afraid of it.
      signs:
        - A horoscope is scratched on a rock at a rider's height, and has been kicked until it cracked.
        - A child's shoe lies among unshod hoofprints.
        - Hoofprints gather in two groups, facing each other, with a broken arrow between.
      says: The horse-folk from <here.way> asked what hour a neighbour's child was born. Next day they came and took it.
    variants:
      - tone: plain
        look: A shaggy, grey-eyed archer as far as the waist, and a wild horse thereafter.
        want: News of anything strange in the sky, with the night and the hour.
        doing:
          - Sighting on a star along an arrow
          - Gathering herbs for a wound
          - Running, for the joy of it
        clues:
          - Unshod hoofprints round a chart of the stars
          - A poultice of chewed leaves, dropped
        fresh-clues:
          - Hoofbeats, with no jingle of harness
          - An arrow lands at your feet, as a warning
        sounds:
          - stamping, and grave voices
          - a tail swishing
        den:
          name: the Last Lesson
          cast: {pupil: person, town: settlement}
          seen: >-
            A circular track is worn deep round a sundial. <them> pace it in silence, past a child asleep on a heap of
            charts.
          truth: >-
            They have read in the stars that <pupil>, aged nine, will one day burn <town>, and have stolen the child.
            Half would teach it better; half would kill it. They will let a stranger settle it, and give the child up
            to anyone who argues well, with <check cha>.
          secret: >-
            The chart is cast for the wrong hour. It truly foretells what the child will do if raised here, among
            people who are afraid of it.
          signs:
            - A horoscope is scratched on a rock at a rider's height, and has been kicked until it cracked.
            - A child's shoe lies among unshod hoofprints.
            - Hoofprints gather in two groups, facing each other, with a broken arrow between.
          says: >-
            The horse-folk from <here.way> asked what hour a neighbour's child was born. Next day they came and took
            it.

  - name: black dog
    tone: plain
    plural: black dogs
    kind: spirit
    tags: [nocturnal, haunt]
    hd: 5
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    damage: 1d8
    where: [heath, farmland, marsh, hills, woods, underground]
    climates: [temperate, cold]
    look: A calf-sized dog with eyes like live coals, whose feet make no sound.
    special: >-
      It walks beside one person, who has <term disadvantage> on saves until dawn, but it savages anything else
      that attacks them. Only silver or magic harms it.
    want: To see you home.
    doing:
      - Lying across a threshold that is no longer there
      - Padding along, just at the edge of the light
      - Digging at an unmarked grave
    clues:
      - A paw print, burnt into stone
      - A length of chain, cold enough to stick to the skin
    fresh-clues:
      - Hot breath on the back of one hand
      - Two red coals, a long way apart
    sounds:
      - a chain dragging
      - one deep bark, from under the floor
    alarm: Sit beside the intruder who will be attacked first.
    den:
      name: the First Grave
      cast: {town: settlement}
      seen: A burial ground was walled and blessed here, and never used. <them> lies on its one small mound.
      truth: >-
        It was buried alive to guard the dead to come, and then <town> was built somewhere else. It has taken to
        dragging travellers here, to have someone to guard. One proper burial here would content it. It attacks anyone
        who digs at its own mound.
      signs:
        - A gate has four long scorches down it.
        - A dead tramp has been dragged some way, gently, by the collar.
        - A hollow in the grass, the size of a calf, is white with frost.
      says: A great black dog fell in beside me, <here.way>. It kept trying to turn me in at the old graveyard.

  - name: unicorn
    tone: wry
    plural: unicorns
    kind: fey
    tags: [peaceful, grazer]
    hd: 5
    ac: 3 [16]
    morale: 8
    number: 1
    lair: 1
    damage: 2d6
    where: [forest, woods, wooded-hills, pinewood, jungle, oasis]
    look: A small, goat-bearded, savage white beast with a yard of horn.
    special: >-
      Its horn cures any poison at a touch. It charges whoever has most recently told a lie, and if they <save
      dex> beside a tree it sticks fast.
    want: The company of someone with nothing to hide.
    doing:
      - Dipping a horn in a puddle while other beasts queue
      - Sharpening up on a rock
      - Trying to shake off an impaled apple
    clues:
      - One pool, perfectly clear, among foul ones
      - A spiral hole, right through a tree
    fresh-clues:
      - Everything you were about to say sounds false
      - Something white, seen only between the trunks
    sounds:
      - a bleat like a silver hinge
      - one cloven hoof, tapping
    den:
      name: the Clean Spring
      cast: {bait: person}
      seen: A spring runs clear below an old lead working. <them> stirs it each dawn.
      truth: >-
        Nine farms drink this water. Hunters have hired <bait> to sit here and be innocent, for a share of a horn
        worth <coins 400>, and are hidden nearby. The beast has begun to trust its visitor, who has been promised that
        it will not be hurt and believes it. The water will be poison a week after the beast dies.
      signs:
        - A huntsman's breastplate has one neat, twisted hole.
        - A single cloven print holds water that is still sweet.
        - A golden bridle has been stamped into the ground.
      says: >-
        Say nothing at all when you're <here.way>. My cousin said he was fine, thanks, and it went right through
        him.
    variants:
      - tone: wondrous
        look: >-
          A slight, cloven-hoofed beast, white as the inside of a wave, with a yard of horn. Nothing near it casts a
          crooked shadow.
        doing:
          - Dipping a horn in foul water, while other beasts wait
          - Standing in a ring of out-of-season flowers
          - Listening, with one hoof lifted
        sounds:
          - a cry like a struck glass
          - one cloven hoof, tapping
        den:
          name: the Clean Spring
          cast: {bait: person}
          seen: A spring runs clear below an old lead working. <them> stirs it each dawn.
          truth: >-
            Nine farms drink this water. Hunters have set <bait> to sit here as a lure, for the sake of a horn worth
            <coins 400>, and are hidden nearby. The beast has begun to trust its visitor, who has been promised that
            it will not be hurt and believes it. The water will be poison a week after the beast dies.
          signs:
            - A huntsman's breastplate has one neat, twisted hole.
            - A single cloven print holds water that is still sweet.
            - A golden bridle has been stamped into the ground.
          says: The water <here.way> comes up pure out of the rock. It always has, and always will.
          fact: False. It is poisoned with lead, and <them.a> cleans it every dawn.
      - tone: grim
        look: A gaunt white beast with a goat's beard, and a yard of horn that is brown to the root.
        want: A world with no lies in it. It kills every liar that it hears.
        doing:
          - Scraping something off a horn
          - Standing over a dead man, listening
          - Following one voice, from a long way off
        sounds:
          - a thin, high scream
          - one cloven hoof, tapping
        den:
          name: the Honest Hamlet
          cast: {bait: person}
          seen: A few cottages stand round a clear spring, and nobody in them speaks. <them> stands in the water.
          truth: >-
            It keeps the spring free of poison, and kills whoever lies in its hearing. It killed a mother for telling
            her sick son that all would be well. The rest have given up speech, but <bait> has a child just learning
            to talk, and begs for help. If the beast is killed or led away, the water will be deadly within a week.
          signs:
            - A huntsman's breastplate has one neat, twisted hole.
            - A row of graves has no kind word on any of them.
            - A golden bridle has been stamped into the ground.
          says: The folk <here.way> are blessed. A unicorn keeps their water sweet, and they live in perfect peace.
          fact: Half true. They dare not speak at all.

  - name: walking milestone
    tone: wry
    plural: walking milestones
    kind: construct
    tags: [talks, peaceful]
    hd: 5
    ac: 1 [18]
    morale: 10
    number: 1
    lair: 1
    where: [land]
    look: A mossy stone post on two stumpy legs, with a number on its face that keeps changing.
    special: >-
      It shows the true distance to any place named to it. If attacked it falls on someone, who must <save dex>
      or be pinned.
    want: To be nought miles from somewhere, just once.
    doing:
      - Pacing out a distance, and losing count
      - Standing by hopefully, where a road might come
      - Scraping lichen off a numeral
    clues:
      - A square socket in the ground, with woodlice still in it
      - Square footprints, exactly a yard apart
    fresh-clues:
      - A gravelly voice, counting
      - A stone ahead says 3, and then 2
    sounds:
      - a thud, a thud and a number
      - granite clearing its throat
    variants:
      - tone: wondrous
        look: >-
          A mossy pillar that walks, from a road that was lost under the grass. The number on its face changes as you
          think of home.
        want: To stand beside a road again.
        doing:
          - Pacing the line of a vanished highway
          - Standing at a crossroads that only it can see
          - Showing a number too large for anywhere on earth
        fresh-clues:
          - A slow voice, counting
          - A stone ahead says 3, and then 2
        sounds:
          - stone footfalls, evenly spaced
          - a number, spoken once

  - name: cottage snail
    tone: wry
    plural: cottage snails
    kind: beast
    tags: [peaceful, grazer]
    hd: 6
    ac: 2 [17]
    morale: 7
    number: 1
    lair: 1
    where: [woods, forest, farmland, jungle, marsh, swamp, grassland]
    climates: [temperate, tropical]
    look: A snail twelve feet high, with a door and a stovepipe let into its shell by a previous tenant.
    special: >-
      When alarmed it withdraws and seals up for a day, with anyone who is indoors. Its trail holds a pursuer
      fast unless they can <save str>.
    want: Lettuce. It can be steered with one on a pole, at a mile a day.
    doing:
      - Mowing a broad stripe
      - Extending one eye round a rock
      - Trailing a line of forgotten washing
    clues:
      - A silver road, two yards wide, going over a boulder
      - A doormat, glued to the ground
    fresh-clues:
      - A rasping like a slow saw
      - A chimney shows above the bushes, and is not quite still
    sounds:
      - crockery sliding along a shelf
      - a vast, wet munch
    den:
      name: Slow Cottage
      cast: {tenant: person, town: settlement}
      seen: A spiral house with window boxes stands at the end of a shining track. It is <them>.
      truth: >-
        <tenant> has lived aboard for thirty years, and can no longer turn it. It has smelt the market gardens
        of <town> and gains a few yards on them daily. The gardeners are getting in salt by the cartload. It would
        turn aside for another snail, or a good imitation of the trail of one.
      signs:
        - A band of dried silver, as wide as a lane, crosses the ground.
        - A vegetable plot has been eaten in one straight stripe, with coins left on the fence.
        - A shard of shell as thick as a plank has wallpaper on the inside.
      says: There's a house coming from <here.way>. No hurry, but it's coming.
      fact: True, and it will eat every garden in the place.
    variants:
      - tone: wondrous
        look: >-
          A snail twelve feet high, with a shell of clouded pearl. A hermit once cut a door in it, and the lamp is
          still alight.
        want: Green leaves. It can be led with a bough of them, at a mile a day.
        doing:
          - Grazing a broad, slow swathe
          - Raising both horns to the rain
          - Lying sealed, with light glowing through the shell
        clues:
          - A silver road, two yards wide, going over a boulder
          - A flake of pearl as big as a shield
        fresh-clues:
          - A rasping like a slow saw
          - A pale dome shows above the bushes, and is not quite still
        sounds:
          - a small bell, swinging slowly
          - a vast, wet rasp
        den:
          name: the Walking Cell
          cast: {tenant: person, town: settlement}
          seen: A spiral of pearl, with a door and one lit window, stands at the end of a shining track. It is <them>.
          truth: >-
            Nine hermits in turn have ridden it on one pilgrimage, and have written what they saw up the inside of the
            shell. <tenant>, the last, is dying, with the shrine only a year away. Its path lies through the gardens
            of <town>, where they are heaping up salt to kill it. Whoever leads it round the town with green boughs
            may read the writing, which tells of every place that it has passed.
          signs:
            - A band of dried silver, as wide as a lane, crosses the ground.
            - A grave lies beside a silver track, with a spiral on the stone.
            - A shard of shell as thick as a plank has tiny writing on the inside.
          says: >-
            There's a hermit's cell coming from <here.way>, on a snail's back. It's been on the road three hundred
            years.

  - name: dust devil
    tone: plain
    plural: dust devils
    kind: spirit
    tags: [thief, flier]
    hd: 2
    ac: 5 [14]
    morale: 7
    number: 1d2
    lair: 1d4+1
    damage: 1d4
    where: [dry, savanna, grassland, oasis]
    climates: [arid, tropical]
    look: A twist of wind as tall as a door, dressed in whatever it has picked up.
    special: >-
      Whoever it hits must <save dex> or be spun about and lose a hat, map or arrow to it. A knife thrown
      through its middle pins it to the ground.
    want: Something that flutters, to give it a shape.
    doing:
      - Wearing a dead traveller's shirt
      - Circling the place where a tent once stood
      - Winnowing a dead mule's load
    clues:
      - A looping scribble across the ground
      - A rag, wound tight round the top of a tall rock
    fresh-clues:
      - Grit patters on your left cheek, then your right
      - Your cloak lifts, in still air
    sounds:
      - a whistle going round and round
      - paper flapping

  - name: wood wife
    tone: wry
    plural: wood wives
    kind: fey
    tags: [talks]
    hd: 5
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1
    where: [wooded]
    look: A handsome woman from the front. From behind, she is a hollow, rotten trunk.
    special: >-
      Wooden weapons that strike her take root in the wielder's hand, unless they can <save dex> and let go. She
      flees from anyone who sees her back, and does not forget.
    want: To be told, tactfully, if her tail of moss is showing.
    doing:
      - Calling deer in to be milked
      - Backing politely out of a clearing
      - Evicting an owl from between her shoulders
    clues:
      - An axe, with its handle in bud
      - A stump, bandaged
    fresh-clues:
      - A herding call, high and sweet
      - A woman ahead, standing with her back against a tree
    sounds:
      - a creak, like stays
      - woodworm, ticking
    den:
      name: the Backless Dairy
      where: [wooded-hills, pinewood, forest, woods]
      cast: {husband: person he}
      seen: >-
        A log dairy is built hard against a rock, with every seat to the wall. <them> sells cheese made from deer's
        milk.
      truth: >-
        She has been married to <husband> for twelve years without once turning round. Her back is a hollow trunk, and
        beetle has got in. She will die within the year unless someone goes in with a lamp and tongs. She offers
        <coins 120> and demands secrecy. He has always known, and has been putting linseed oil in her bath.
      signs:
        - A small milking stool stands among the slots of wild deer.
        - A line of a woman's footprints has a trickle of sawdust down the middle.
        - A woodcutter's cart has put down roots.
      says: The dairywoman <here.way> is terribly proud. She backs out of a room as if you were royalty.
      fact: Wrong about the cause. She is hollow behind.
    other-dens:
      - name: the Leafing Axemen
        tone: wondrous
        cast: {town: settlement}
        seen: >-
          Seven woodcutters stand rooted, with their axe handles in leaf and their eyes moving. Among them walks
          <them>, bringing water.
        truth: >-
          The seven felled her eldest tree, which is now the ridge beam of <town.inn> in <town>. It still lives, and
          she feels every nail. She will free all seven when it is stood on its stump. Drawing it brings down the inn.
          A woodcutter cut loose by force dies.
        signs:
          - A stump ten feet across is wrapped in wet moss, and has a pulse.
          - A leaf blows by, veined like the palm of a hand.
          - A timber sledge has rooted where it stood, and is in blossom.
        says: >-
          Seven men went to fell a great tree <here.way>, and never came home. The beam they sent back buds every
          spring.
      - name: the Given Tree
        tone: wondrous
        cast: {mother: resident}
        seen: >-
          One silver-barked tree stands in a clearing, with an axe laid ready. With her back to the trunk sits <them>.
        truth: >-
          Once a century the wood wife gives a tree. Nobody can die while lying on its timber, and it will yield one
          bed. <mother> of <mother.home> wants it for a failing child, and a midwife for every birth to come. The
          first strangers to arrive must choose.
        signs:
          - Every tree here leans slightly the same way, as if bowing.
          - A mayfly rests on a silver twig. It is grey with years of dust.
          - Two paths run side by side through the trees, worn by people who avoid each other.
        says: >-
          The lady of the wood <here.way> has said that a tree may be cut. Two are asking, and they used to be
          friends.
    variants:
      - tone: wondrous
        look: A tall woman, seen from the front. From behind she is a hollow trunk, with ferns and starlight inside.
        want: To be asked before any tree is felled. She sometimes says yes.
        doing:
          - Calling deer in to be milked
          - Breathing on a bud, to open it
          - Letting an owl out from between her shoulders
        clues:
          - An axe, with its handle in bud
          - A stump, bound up with moss
        sounds:
          - a creak, like a bough in wind
          - bees, humming inside something
        den:
          name: the Deer Dairy
          where: [wooded-hills, pinewood, forest, woods]
          cast: {husband: person he}
          seen: >-
            A log dairy is built hard against a rock. Wild hinds stand waiting at the door, and <them> milks them in
            turn.
          truth: >-
            She is the life of this wood, and has been married to <husband> for twelve years without once turning her
            back. Rot has got into her, and the trees are dying with her. Someone must climb in with a lamp and cut
            out the rot, which lies a day's walk through the forest inside her. She must leave for ever if her husband
            sees her hollow back.
          secret: He has always known, and has kept his eyes shut every morning until she is dressed.
          signs:
            - A small milking stool stands among the slots of wild deer.
            - A line of a woman's footprints has a trickle of sawdust down the middle.
            - A woodcutter's cart has put down roots.
          says: The trees are dying <here.way>. It's that strange woman at the dairy, she's poisoning them.
          fact: Wrong about the cause. They are dying because she is.

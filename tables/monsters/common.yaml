# The people, beasts and dead that every traveller has heard of.
monsters:
  - name: bandit
    tone: wry
    plural: bandits
    kind: folk
    tags: [talks, raider, thief]
    hd: 1
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 2d4
    weight: 2
    where: [open, wooded, high, dry, oasis, underground]
    look: A failed farmer in a dead gentleman's coat, one pocket sagging.
    special: Once a fight, throws pocket sand. The target must <save con> or lose a round coughing.
    want: A pardon, in writing, with a real seal.
    doing:
      - Sharing out five stolen boots
      - Rehearsing a threat, with gestures
      - Trying to read a ransom note back
      - Sewing coins into a hem
    clues:
      - A purse with its strings cut
      - A trunk forced open, and only the books left
    fresh-clues:
      - A birdcall, answered too promptly
      - A pipe knocked out, the ash still glowing
    sounds:
      - a quarrel over shares
      - dice rattling in a helmet
    alarm: Send one out with empty hands to talk while the rest work round behind.
    den:
      name: Second Drop
      cast: {chief: person, town: settlement}
      seen: Patched tents stand under a beam hung with nooses, each tagged with a name. <them> keep the ropes greased.
      truth: >-
        <chief>, an executioner from <town>, hanged these people and secretly cut them down alive, and now takes nine
        tenths of what they steal. Each believes that they will choke if their noose on the beam is untied. They offer
        <coins 80> to anyone who can carry the ropes off whole.
      secret: >-
        One noose has been untied. Its owner choked that night, on poison from the flask in the chief's boot. The
        ropes have no power.
      signs:
        - A strongbox lies open, its lock hacked out and its hinges never tried.
        - A board on a stake gives the prices for passing unharmed, twice crossed out and raised.
        - A shallow grave is marked with a hat and the words WOULD NOT HAND IT OVER.
      says: I was robbed <here.way> by the ghost of a man I saw hanged. He still had the mark.
      fact: Half true. He was cut down alive.
    other-dens:
      - name: the Physic Wagon
        tone: plain
        cast: {town: settlement}
        seen: >-
          A covered wagon stands with its traces cut. Behind it <them> keep watch over a row of five coughing figures
          in blankets.
        truth: >-
          The bandits stole twelve doses of fever cure, bound for twelve sick people in <town>. Five of their own kin
          have the fever too. The cure is packed among poisons, and no bandit can read. They will release the other
          seven doses to whoever picks out five.
        signs:
          - A physician's bag lies emptied, with its papers trodden into the ground.
          - A dead dog lies beside a small blue bottle and a spoon.
          - A fever blanket has been burnt, next to a bowl for tolls.
        says: Robbers took our medicine wagon <here.way>, out of pure spite.
        fact: Wrong about the cause. Their own kin are sick.
      - name: the Last Lantern
        tone: plain
        cast: {widow: resident}
        seen: >-
          A lamp burns on a tall pole beside a stone shelter. At the door, <them> offer water and a place by the fire.
        truth: >-
          The bandits' lamp has saved thirty lost travellers. They never harm a guest, but feel every pack and rob the
          heaviest a mile on. One victim died, and <widow> of <widow.home> wants them hanged for it. Nobody else will
          live out here to tend the lamp.
        signs:
          - A cairn is daubed with an arrow and the words FIRE AND WATER, ALL WELCOME.
          - A slit pack lies empty. A small chalk cross marks its underside.
          - Bootprints wait behind a rock, among spots of lamp oil.
        says: >-
          Make for the lamp <here.way> if you're lost. Good people. I was robbed next morning, and they took me in
          again.
        fact: Half true. The hosts were the robbers.
      - name: Shareout Rock
        tone: plain
        cast: {heir: person she, home: settlement}
        seen: A girl in a ruined silk dress scratches a plan on a flat rock. Around her crouch <them>, listening.
        truth: >-
          The bandits seized <heir>, sixteen, and her uncle in <home> paid them to kill her. They kept her alive
          instead. She has promised them her estate's rents for a year if they burn his house, where six servants
          sleep. She would settle for seeing him tried.
        signs:
          - A carriage door lies by itself, with an arrow through the crest.
          - A plan of a large house is scratched on a stone, with every door crossed out.
          - A long plait of hair is tied to a stake, with a ransom note.
        says: Robbers murdered a young heiress <here.way>. Her poor uncle has had to take on the whole estate.
        fact: False. She lives, and is leading them against him.
    variants:
      - tone: plain
        special: Once a fight, throws a fistful of grit. The target must <save con> or lose a round coughing.
        want: A pardon, and a way home before winter.
        doing:
          - Sharing out a dead traveller's clothes
          - Binding a wound that has gone bad
          - Watching the way, by turns
          - Sewing coins into a hem
        den:
          name: Second Drop
          cast: {chief: person, town: settlement}
          seen: >-
            Patched tents stand under a beam hung with nooses, each tagged with a name. <them> keep the ropes greased.
          truth: >-
            <chief>, an executioner from <town>, hanged these people and secretly cut them down alive, and now takes
            nine tenths of what they steal. Each believes that they will choke if their noose on the beam is untied.
            They would turn on the chief for anyone who carried the ropes off whole.
          secret: >-
            One noose has been untied. Its owner choked that night, on poison from the flask in the chief's boot. The
            ropes have no power.
          signs:
            - A strongbox lies open, with its lock hacked out.
            - A cut noose hangs from a stake, above a bowl for tolls.
            - A shallow grave has a carter's whip laid on it.
          says: The hanged walk <here.way>. I was robbed by a man I saw swing, and he still had the mark.
          fact: Half true. The <them.many> were hanged, but cut down alive.

  - name: bear
    tone: plain
    plural: bears
    kind: beast
    tags: [killer]
    hd: 3
    ac: 4 [15]
    morale: 8
    number: 1
    lair: 1
    weight: 2
    where: [wooded, high, tundra, heath, underground]
    climates: [temperate, cold]
    look: A rolling hill of brown fur with small, short-sighted eyes.
    special: If it hits the same target twice running, it gains <attack +2> and adds 2 to the damage.
    want: To get fat before winter. It can smell what is in every pack.
    doing:
      - Turning over stones for grubs
      - Standing upright to test the air
      - Raking at a crack, after something that has hidden there
    clues:
      - Claw marks nine feet up, in a set of five
      - A heap of dung, full of pips and fur
    fresh-clues:
      - A flat, broad footprint, almost like a man's
      - A warm hollow that reeks of wet fur
    sounds:
      - slow, cavernous snoring
      - a huff and the scrape of claws
    alarm: Rear up in the doorway, then charge whoever carries the food.
    den:
      name: the Dancing Floor
      cast: {showman: person, home: settlement}
      seen: A ring of ground is trodden bare before a low den. <them> lives here, wearing the rags of a ruff.
      truth: >-
        It escaped from <showman> of <home>, and still must dance whenever it hears a tune, moaning as it turns. It
        mauls the musician when the music stops. <showman.first> pays <coins 90> for it alive. It will never harm
        whoever cuts off its ingrown collar.
      signs:
        - A length of chain ends in a stake, torn up with the ground still on it.
        - A fiddle lies crushed and bloody among broad, clawed tracks.
        - Broad, clawed tracks go along on four feet, turn three circles on two, and go on.
      says: There's a mad bear <here.way> that can't abide music. It killed a fiddler.
      fact: Half true. It must dance while the tune lasts, and kills only when it stops.
    other-dens:
      - name: the Salt Adit
        tone: plain
        cast: {town: settlement}
        seen: >-
          A mine mouth glitters with rock salt. Picks lie where they were dropped, and <them> sprawls across the
          entrance, licking the wall.
        truth: >-
          Three miners from <town> lie behind the bear, too badly mauled to walk. Carrying one out takes five minutes.
          The bear will chase anyone who drags meat past it, and catches a runner in ten minutes. It comes straight
          back once it has eaten.
        signs:
          - A salt sack has been ripped open and licked clean.
          - A pit pony lies dead in its traces, among broad, clawed tracks.
          - A miner's cap lies by the way, with four long rents in it.
        says: Three of ours went into the salt mine <here.way>, and a bear went in after them.
      - name: Spearhead Scrape
        tone: plain
        cast: {town: settlement}
        seen: >-
          Dried blood streaks a leaning rock. Beneath it <them> rubs one shoulder, from which a stump of spear shaft
          stands out.
        truth: >-
          <town.ruler> of <town> claims to have killed this bear, and wears a bought pelt. The spearhead bears the
          ruler's mark, and its pain has driven the bear to kill four herders. Drawing it while the bear sleeps takes
          <check dex>. That ends the killings, and proves the lie.
        signs:
          - Broad, clawed tracks go by, with the left forefoot dragging.
          - Half a painted spear shaft lies bitten to splinters.
          - A boulder is smeared with pus and brown hair, at shoulder height.
        says: The bear that was speared <here.way> has come back from the dead, and is killing herders.
        fact: False. It was only wounded.
      - name: the Cub Pit
        tone: plain
        cast: {trapper: resident}
        seen: Torn carcasses ring a trapper's pit, from which comes a thin bawling. Round the rim paces <them>.
        truth: >-
          Two cubs are in the pit, and their mother raids folds to drop meat to them. <trapper> of <trapper.home> dug
          it, and must sell the cubs or lose a home to debt. Lowering a ramp takes three rounds within her reach. With
          her cubs, she leaves for good.
        signs:
          - A whole sheep has been dragged this way, and not a bite taken.
          - A small iron cage lies flattened beside a dropped pack.
          - Two sets of little clawed prints go one way. Only large ones come back.
        says: A bear takes a sheep from us every night, and drags it uneaten to a pit <here.way>.

  - name: wolf
    tone: wry
    plural: wolves
    kind: beast
    tags: [man-eater]
    hd: 2
    ac: 7 [12]
    morale: 7
    number: 1d4
    lair: 2d4
    weight: 2
    where: [open, wooded, high, glacier]
    climates: [temperate, cold]
    look: Long legs, yellow eyes, and the patience to follow for three days.
    special: >-
      When two bite the same target in a round, it must <save str> or be dragged down and ten feet from its
      friends.
    want: The lame one. The rest of you may go.
    doing:
      - Trotting parallel to the party, just out of bowshot
      - Digging up a cached haunch
      - Testing the wind from a rise
    clues:
      - A deer's ribcage, picked clean and dragged in a circle
      - A line of paw prints, each set exactly in the last
    fresh-clues:
      - A howl, much nearer than the one before
      - Grey hairs in a bed of flattened ground, still warm
    sounds:
      - a low, steady growl
      - claws clicking back and forth
    den:
      name: the Lead Ewe's Earth
      where: [open, wooded, high]
      cast: {owner: resident}
      seen: Fleeces lie trodden into the mud outside a burrow. <them> sprawl round one fat old ewe, who is chewing.
      truth: >-
        The ewe walks into a fold at dusk and the flock follows her out. The pack goes wherever she leads, and kills
        whatever she stops beside. Lately she has been stopping beside shepherds. <owner> of <owner.home>, who reared
        her as a pet lamb, offers <coins 100> for her alive.
      signs:
        - Among old paw prints, set hard, runs the unhurried track of one sheep.
        - A lamb's bones lie beside a patch that has been calmly grazed.
        - A shepherd's crook has been bitten through, and the boots left.
      says: Somebody <here.way> is piping our sheep away. They get up in the night and leave, in a line.
      fact: Wrong about the cause. They are following an old ewe, who leads a pack of <them.many>.
    other-dens:
      - name: the Dead-Cart's End
        tone: plain
        where: [open, wooded, high]
        cast: {town: settlement}
        seen: >-
          A cart lies on its side, with a handbell swinging from the shaft. At each clank, <them> lift their heads.
        truth: >-
          In a plague year this cart brought out bodies, and the pack learned that a bell means meat. The wolves now
          hunt anything in <town> that wears one. They will follow the handbell any distance, but attack its bearer on
          any night when they are not thrown a carcass.
        signs:
          - A flock's bellwether lies torn open. The sheep without bells were not touched.
          - A pedlar's harness bells have been stuffed with rag.
          - Paw prints run along a pair of old wheel ruts, never leaving them.
        says: Muffle your harness if you go <here.way>. The wolves there come to a bell.
      - name: the Wether Stone
        tone: plain
        where: [open, wooded, high]
        cast: {herder: resident}
        seen: A tethering ring is set in a stained slab. A stone's throw off, <them> lie waiting in plain sight.
        truth: >-
          <herder> of <herder.home> ties a sheep here weekly. In return the pack spares the district and drives off
          all other wolves. The herder's flock is used up, and the last five sheep were stolen from neighbours. If a
          week is missed, the wolves come to the houses.
        signs:
          - A strange wolf lies dead, torn by its own kind.
          - One person's tracks go out beside a sheep's, and return alone.
          - A sheep's ear lies under a stone, cut off to hide the owner's notch.
        says: We've not lost a lamb to the wolves <here.way> in years. It's a thief who takes ours.
      - name: Besieged Rock
        tone: plain
        cast: {guide: person she, merchant: person he}
        seen: Two people huddle on top of a boulder twelve feet high. Below lie <them>, sleeping by turns.
        truth: >-
          <merchant> has a broken leg, and his guide, <guide>, will not leave him. Their water is gone. The pack lets
          the able-bodied walk away, but follows anyone who limps or is carried, and attacks on each of three nights.
          He is begging the guide to go.
        signs:
          - A mule's bones lie in its harness, with paw prints all round.
          - Two sets of bootprints become one, deeper, with paw prints on either side.
          - A burnt-out torch lies beside a bloody splint.
        says: There's been howling <here.way> for three nights, always from one spot. They've got something cornered.
    variants:
      - tone: plain
        want: The weakest of the party. It will leave the rest alone.
        doing:
          - Trotting parallel to the party, just out of bowshot
          - Digging up a cached haunch
          - Testing the wind
        den:
          name: the Nurse's Earth
          where: [open, wooded, high]
          cast: {owner: resident}
          seen: >-
            Bones lie trodden into the mud outside a burrow. <them> sprawl round it, and among their prints are those
            of small bare hands.
          truth: >-
            A child of <owner> of <owner.home> was lost three winters ago, and runs with them. The child can lift a
            latch, so no fold is safe. The shepherds are laying poisoned meat, and the pack lets the child feed first.
            The child still answers to its name, but will not leave while the old she-wolf lives.
          signs:
            - Among old paw prints, set hard, runs the track of a child on all fours.
            - A fold stands empty, with its gate unlatched and unbroken.
            - A dead lamb lies in the open, with dead crows all round it.
          says: The <them.many> <here.way> can open gates. There's a witch among them, in a skin.
          fact: Wrong about the cause. A lost child runs with the pack.

  - name: boar
    tone: plain
    plural: boars
    kind: beast
    tags: [grazer]
    hd: 2
    ac: 6 [13]
    morale: 10
    number: 1d2
    lair: 1d4+1
    where: [wooded, wet, farmland, hills]
    look: A bristling wedge with an old spearhead healed into its shoulder.
    special: Fights on for one full round after it is killed, and runs up any spear that has no crossbar.
    want: Roots, windfalls, and a clear line of retreat.
    doing:
      - Ploughing up the ground for roots
      - Wallowing with closed eyes
      - Whetting tusks on a stone
    clues:
      - Earth torn up in long, wandering furrows
      - A rubbing place, black with grease and stiff hairs
    fresh-clues:
      - A wallow with the mud still sliding back
      - A sharp grunt, and the clack of teeth
    sounds:
      - low grunting
      - a rank smell of sty

  - name: goblin
    tone: wry
    plural: goblins
    kind: humanoid
    tags: [talks, thief, nocturnal, raider]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d4
    weight: 2
    where: [wooded, high, heath, underground]
    look: Knee-high and all elbows, wearing something of yours that you had not missed yet.
    special: >-
      On a miss, it cuts a strap instead. The target drops a pack, shield or scabbard, and another goblin runs
      off with it.
    want: A title. Any title, if it is announced aloud by someone tall.
    doing:
      - Wearing a saucepan with great solemnity
      - Sawing a stolen ladder into shorter ladders
      - Teaching a rat to carry a knife
      - Putting a boot on trial
    clues:
      - A rude drawing, done at knee height
      - A heap of buckles with the belts gnawed off
    fresh-clues:
      - A giggle, cut short by a slap
      - A tripwire, only half tied
    sounds:
      - shrill voices all giving orders
      - a crash, then applause
    alarm: Douse the lights, scatter, and come back through the low places.
    den:
      name: the Court of the Tall Hat
      seen: A midden has been tunnelled into a palace. <them> wait on a scarecrow in a bishop's hat.
      truth: >-
        The tallest rules here, and the scarecrow has reigned for nine years. Its silence is taken as consent to
        every raid. A rebel will pay <coins 60> for a taller candidate, who could give one order a day and would
        never be allowed to leave.
      secret: Cut marks on the throne show how the last king was made shorter. His rings are under the seat.
      signs:
        - A pair of stilts, two feet long, lies snapped beside a small dent in the ground.
        - A post is notched at many heights, none above the waist, each with a scrawled name.
        - A stolen wheel has been set up as a roundabout, and is ringed with dried sick.
      says: The little beggars <here.way> had my brother down and measured him. For a coffin, he reckons.
      fact: Wrong about the cause. They are looking for a taller king.
    other-dens:
      - name: the Peg Midden
        tone: grim
        cast: {town: settlement}
        seen: >-
          Hundreds of oak pegs are stacked beside a burrow, each tagged with a knot of hair. On the stack squat
          <them>.
        truth: >-
          Since <town> smoked out their nursery, the goblins have drawn one peg a night from the roof of its meeting
          hall. The next crowd to dance there will bring it down. They will show where every peg belongs in return for
          the man who lit the fire, alive.
        signs:
          - A burrow mouth is black with soot, and ringed with very small cairns.
          - An oak peg lies dropped, with tiny tooth marks round its head.
          - A model hall of twigs has been built, and crushed, over and over.
        says: We cleared out the goblins <here.way> last year, young and all. There's been no trouble since.
        fact: False. The survivors are unpegging the roof of the meeting hall.
      - name: the Sewn Night
        tone: wondrous
        cast: {loser: resident}
        seen: An acre of night lies on the ground at noon, pegged down at the edges. Along its hem <them> sit sewing.
        truth: >-
          The goblins snip shadows from sleepers, and stitch them into a night of their own, where stars have begun to
          appear. <loser> of <loser.home> has lost one, and has not slept since. Unpicking it takes an hour and tears
          the night. They would swap it for a shadow freely given.
        signs:
          - A boulder stands in full light and casts no shadow.
          - A scrap of darkness, with a stitched edge, is caught under a stone.
          - A hare runs past. Its shadow has been cut off at the ears.
        says: There's a place <here.way> where you can see stars at noon. Don't doze off near it.
    variants:
      - tone: grim
        look: Knee-high and grey, with a child's hands and an old man's cough.
        want: Whatever you cannot live without. It will follow until you have to do without it.
        doing:
          - Sawing through a strap, very quietly
          - Trying on a dead child's shoes
          - Dividing one rat into many shares
          - Dragging off a sick comrade, still living
        clues:
          - A boot, with the sole eaten
          - A heap of buckles with the belts gnawed off
        fresh-clues:
          - Quick breathing, at knee height
          - A tripwire, still quivering
        sounds:
          - many small knives on one stone
          - whispering that stops all at once
        den:
          name: the Pickings
          cast: {town: settlement}
          seen: >-
            A midden is riddled with holes. Boots, blankets and tinderboxes are heaped round it, and <them> sort them.
          truth: >-
            They never kill. They follow travellers from <town>, taking one thing each night, and wait for the weather
            to do the rest. Their own young die in every frost. They would stop in return for a dry cellar in the
            town, but the families of their victims refuse it.
          secret: >-
            One blanket in the heap is warm. Under it is a tinker, barefoot, whom the smallest of them has been
            feeding.
          signs:
            - A dead traveller lies unwounded, with no boots, coat or flint.
            - A tent has had every cord removed.
            - Small footprints follow a man's, and close in as his stride shortens.
          says: It's only the cold that kills folk <here.way>. There's never a mark on them.
          fact: Half true. The <them.many> take their boots and blankets first.
      - tone: wondrous
        look: Knee-high, with a moth's furred ears, in a coat sewn from things lost on the road.
        want: Something that you will miss. Things that are not missed have no taste.
        doing:
          - Listening to a stolen key
          - Laying out odd buttons in the pattern of the stars
          - Polishing a fruit that is out of season
          - Weighing a ribbon against a ring
        clues:
          - A plum stone, still wet, far from any tree
          - A buckle gone, and an acorn of silver in its place
        fresh-clues:
          - Small lamps, bobbing at knee height
          - A knot in your gear slips undone
        sounds:
          - many soft voices, bargaining
          - tiny scales clinking
        den:
          name: the Market Under the Stone
          cast: {loser: resident}
          seen: >-
            A slab is propped on a single reed. Beneath it, lamplit stalls run down out of sight, and <them> keep the
            gate.
          truth: >-
            Everything ever lost in this country comes here to be sold: needles, heirs, the way home. They take no
            coin, only something that the buyer will miss as much. The lost eyesight of <loser> of <loser.home> is on
            the third stall, in a dish of water, and another buyer has begun to ask about it.
          secret: >-
            Whoever eats fruit from the stalls counts as lost, and may be put up for sale. Being called by name from
            outside frees them.
          signs:
            - A path two inches wide is paved with odd buttons.
            - A peach tree a foot high is in fruit among the stones.
            - A lost glove is being drawn slowly along the ground, by nothing.
          says: >-
            There's a market under a stone <here.way>, where you can buy back anything you ever lost. Don't eat the
            fruit.

  - name: kobold
    tone: plain
    plural: kobolds
    kind: humanoid
    tags: [talks, burrower, homebound]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d6
    lair: 3d4
    where: [high, underground]
    look: A soot-blue, scaly miner the size of a child, with a candle stub on its snout.
    special: >-
      Given one round unwatched, it rigs the ground. The next to step there must <save dex> or take <damage
      1d6>.
    want: Good rope, and timber that will bear a load.
    doing:
      - Setting the trigger of a deadfall
      - Tasting rock samples and spitting
      - Pacing out a distance with knotted string
    clues:
      - A tiny chalk cross, with a heavy stone balanced above it
      - Blue candle drips, a foot from the ground
    fresh-clues:
      - A peg, newly whittled, holding something taut
      - Quick tapping that stops when you do
    sounds:
      - small hammers, very fast
      - a cord being wound tight
    alarm: Pull the safety pegs from every trap and retreat in plain view.
    den:
      name: the Shored Gallery
      cast: {town: settlement}
      seen: A mine mouth is packed with props, wedges and ropes, all creaking. <them> run from one to another with mallets.
      truth: >-
        Thirty of their kin are sealed behind a fall, and tap more faintly each day. Shifting the slab takes
        <term force>, and they are too small. They would give the whole seam for help, but the way in is full of their
        own traps, and the one who set them is behind the fall.
      secret: >-
        A miner from <town> pulled the prop, to get the seam. His marked hammer is under the rubble, and if they see
        it they will demand his life.
      signs:
        - A small grave has a stub of blue candle on it.
        - Every scrap of timber has been carried off, leaving narrow drag marks.
        - A hunter's snare has been robbed of its cord. Small clawed prints lead away.
      says: There's tapping under the ground <here.way>. It's dead miners, and it's bad luck to answer.
      fact: False. It is thirty living <them.many>, trapped behind a fall.

  - name: orc
    tone: wry
    plural: orcs
    kind: humanoid
    tags: [talks, raider]
    hd: 1
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d6
    weight: 2
    where: [open, high, dry, forest, pinewood, underground]
    look: A tusked veteran with the names of lost battles branded down one arm.
    special: When an orc falls, the nearest orc shouts its name and makes a free attack on the killer.
    want: Twelve years of back pay, from anyone who will admit to being in charge.
    doing:
      - Boiling a belt for supper
      - Reciting the names of dead comrades
      - Hammering a dent out of a helmet
    clues:
      - A hobnailed print, resoled with a piece of shield
      - A grave with a broken cleaver and a full cup on it
    fresh-clues:
      - A marching song with a great many names in it
      - A cook fire, stamped out a minute ago
    sounds:
      - a hoarse roll call
      - whetstones working in time
    alarm: Lock shields at the narrowest place and send a runner for the rest.
    den:
      name: Cleaver Camp
      cast: {town: settlement}
      seen: A ditch and stakes surround tidy hide tents. <them> stand guard over a pit with a lid on it.
      truth: >-
        Their captain lies dead in the pit, and at each new moon his voice names a farm near <town> to be burnt. They
        are sick of it, but no order may be refused until its giver has been beaten. They offer <coins 150> to anyone
        who will go down in the dark and bring up the head. It puts up no fight.
      secret: >-
        A hollow cane runs from the pit to the tent of their human cook, who speaks the orders, and was once a
        bondservant on those farms.
      signs:
        - A burnt cart has a door key nailed to it.
        - Twelve cleavers stand upright in a row of graves, dressed by the right.
        - An old camp is laid out in a perfect square, with boiled boots in the midden.
      says: The <them.many> from <here.way> asked for my neighbour by name. They knew which bed was his.
    other-dens:
      - name: the Wall of the Fallen
        tone: plain
        cast: {mason: person he, town: settlement}
        seen: A long wall is cut with names, in small, even letters. A chained man works at it while <them> dictate.
        truth: >-
          The orcs took <mason> from <town> to carve their three thousand dead, and raid to keep him in chisels. Two
          hundred names remain, a month's work, and his sight is failing. They will free him for another carver. When
          the wall is finished, they will lay down their arms.
        signs:
          - A smith's cart has been robbed of its chisels, and the money left.
          - A harsh name is cut six times on a boulder, a little better each time.
          - Hobnailed prints flank the groove of a dragged slab.
        says: The orcs <here.way> took our mason. You can hear him tapping, so he's alive.
      - name: White Rag Camp
        tone: plain
        cast: {town: settlement}
        seen: A grey shirt flies from a pike above a bank of earth. Behind the bank <them> stand to arms.
        truth: >-
          The orcs want to surrender. They sent an envoy to <town>, where he was hanged, and they raid until someone
          will take their oath. They need an escort to the gate. <town.ruler> would spare them all but one, who must
          die for the raids, and the escort must choose.
        signs:
          - An orc hangs from a post, with a white rag still tied to his wrist.
          - Cleavers were stacked here in a neat pile. Their marks show in the ground.
          - The words WHO IS IN COMMAND are daubed on a burnt cart.
        says: The orcs <here.way> tried the white flag trick on us. We weren't fooled.
        fact: False. The surrender was meant.
      - name: Sappers' Acre
        tone: plain
        cast: {town: settlement}
        seen: >-
          A dugout stands in the middle of a wide, empty flat. From it <them> walk out in single file, turning at
          unmarked spots.
        truth: >-
          In the war these orcs dug three hundred spiked pits here, which still kill herders from <town>. Anyone
          crossing unguided must <save dex> or take <damage 2d6>. The orcs will fill every pit in return for a house
          within the town, whose people want them dead.
        signs:
          - A cow's skeleton stands upright on stakes, at the bottom of a narrow pit.
          - Hobnailed prints cross bare ground in a zigzag, each set in the last.
          - A spade, worn to half its length, has a battle's name burnt into the handle.
        says: The ground <here.way> swallows cattle, but the orcs stroll about on it.
    variants:
      - tone: plain
        want: An end to the war. Nobody with the right to end it is still alive.
        den:
          name: Cleaver Camp
          cast: {town: settlement}
          seen: A ditch and stakes surround tidy hide tents. <them> stand guard over a pit with a lid on it.
          truth: >-
            Their captain lies dead in the pit, and at each new moon his voice names a farm near <town> to be burnt.
            They are sick of burning, but must obey until he is beaten in a fight. They will march away for good if a
            stranger goes down in the dark and brings up his head. The corpse does not resist.
          secret: >-
            A hollow cane runs from the pit to the tent of their human cook, who speaks the orders, and was once a
            bondservant on those farms.
          signs:
            - A burnt cart has a door key nailed to it.
            - Twelve cleavers stand upright in a row of graves.
            - An old camp is laid out in a perfect square, with boiled boots in the midden.
          says: >-
            The <them.many> from <here.way> burn one farm at a time, and ask for the farmer by name. Somebody's
            telling them who.

  - name: hobgoblin
    tone: wry
    plural: hobgoblins
    kind: humanoid
    tags: [talks, raider]
    hd: 2
    ac: 5 [14]
    morale: 9
    number: 1d4
    lair: 2d4
    where: [high, open, pinewood, underground]
    look: Brick-red and straight-backed, in lacquered armour, with a rule book on a chain.
    special: >-
      Barks an order in place of attacking. The target must <save int> or obey one word, such as kneel, halt or
      drop.
    want: Prisoners with trades, properly signed for.
    doing:
      - Inspecting kit laid out on a blanket
      - Painting a number on a rock
      - Drafting a report of the party's defeat
    clues:
      - A row of stones, whitewashed
      - A notice forbidding nineteen things
    fresh-clues:
      - Two short blasts on a whistle
      - A smell of fresh boot polish
    sounds:
      - boots stamping in unison
      - a regulation being read aloud
    alarm: Bar the doors, count heads, and sweep the rooms in number order.
    den:
      name: the Ninth Province
      cast: {town: settlement}
      seen: A striped pole bars the way to a square blockhouse. <them> stand ready to stamp papers.
      truth: >-
        Their empire fell sixty years ago, and they will shortly march on <town> for its unpaid taxes. They would obey
        any order to withdraw that bore the imperial seal. A forger could copy the one that hangs above the
        commandant's bed.
      secret: >-
        The commandant has known of the empire's fall for years, from a letter inside her helmet, and would pay
        <coins 150> to keep it there.
      signs:
        - A boundary post claims this place for an emperor with a very long number.
        - A skeleton in fetters wears a placard reading NO PERMIT.
        - A boulder has been whitewashed, numbered and fined.
      says: Go <here.way> and you'll be told you're abroad, and asked the purpose of your visit.
      fact: Out of date by sixty years, though the <them.many> will not hear of it.
    other-dens:
      - name: the Captives' Forge
        tone: plain
        cast: {smith: person she, town: settlement}
        seen: >-
          Smoke rises from a forge inside a square of stakes. A woman works in leg irons while <them> count finished
          blades.
        truth: >-
          <smith>, taken from <town>, has hidden a flaw in every blade. Each snaps on its first hit. The hobgoblins
          will test them all if she escapes, and find another smith. If she stays, they will attack the town with
          them, lose, and kill her. She asks what she should do.
        signs:
          - Charcoal is spilled along a track of boots marching in step.
          - A new sword lies snapped at the hilt, pushed out of sight under a stone.
          - An anvil has been dragged this way, beside one set of bare footprints.
        says: Our smith has gone over to the red soldiers <here.way>, and is making swords for them.
        fact: Half true. She is a prisoner, and the swords are made to break.
      - name: Paviours' Halt
        tone: plain
        cast: {town: settlement}
        seen: A paved road ends at a line of striped poles. Twelve roped prisoners lay stones, watched by <them>.
        truth: >-
          The hobgoblins build wherever the poles point, and raze whatever stands in the way. The line runs through
          <town>. Moving three poles unseen, with <thief sneak>, would turn it through two outlying farms instead. The
          prisoners have been promised freedom when the road reaches a town.
        signs:
          - A striped pole stands exactly in line with another on the horizon.
          - A herder's hut has been cut in half, and the cut edge squared.
          - A worn-out paving mallet lies beside a loop of bloody rope.
        says: The red soldiers <here.way> are building us a road, and asking nothing for it.
        fact: Half true. They will pull down every house in its way.
      - name: the Pledge Barracks
        tone: plain
        cast: {parent: resident}
        seen: In a swept yard, <them> are at drill. At the end of the rank stands a human boy in cut-down armour.
        truth: >-
          The hobgoblins exchanged children with <parent> of <parent.home>, to seal a truce. Their own child has died
          of a cough, and the foster parent has hidden it. They have begun to ask for letters. A lie or a rescue means
          war. Told the truth, they keep the boy for life.
        signs:
          - Two small handprints, one clawed, are pressed side by side in a clay boundary mark.
          - Boot prints march in step. The last pair is small, and skips to keep up.
          - A toy soldier in red lacquer waits on a stone, uncollected.
        says: If the red soldiers <here.way> ask after their little one, say she's thriving.
        fact: A lie. The child is dead.
    variants:
      - tone: plain
        look: Brick-red and straight-backed, in lacquered armour mended by five generations.
        want: Prisoners with trades. Its people have forgotten how to do anything but fight.
        doing:
          - Inspecting kit laid out on a blanket
          - Drilling without a word spoken
          - Relacing an ancestor's armour
        clues:
          - A scale of red lacquer
          - A camp site swept clean, with the fire buried
        fresh-clues:
          - Two short blasts on a whistle
          - A smell of armour oil
        sounds:
          - boots stamping in unison
          - one voice giving orders, and none answering
        alarm: Bar the doors, count heads, and sweep the rooms one by one.
        den:
          name: the Ninth Province
          cast: {town: settlement}
          seen: A square blockhouse flies a banner worn to the hem. <them> keep watch from it, always in one direction.
          truth: >-
            Their empire fell sixty years ago, and they still hold its frontier. The stores are gone at last, and
            standing orders say to take the nearest town, which is <town>. They would obey an order to stand down that
            bore the imperial seal. The only impression of it hangs above the commandant's bed.
          secret: >-
            The commandant has known of the empire's fall for years, from a letter hidden in her helmet. She believes
            that the news would kill her soldiers.
          signs:
            - A boundary post has been freshly painted with the arms of a fallen empire.
            - A beacon stands ready, with its wood renewed and never lit.
            - A row of empty graves has been dug, each marked with a soldier's number.
          says: The red soldiers <here.way> are the vanguard of a great army.
          fact: False. They are all that is left of one.

  - name: gnoll
    tone: wry
    plural: gnolls
    kind: humanoid
    tags: [talks, man-eater, raider, nocturnal]
    hd: 2
    ac: 6 [13]
    morale: 8
    number: 1d4
    lair: 2d4
    where: [dry, savanna, grassland, hills, underground]
    climates: [temperate, arid, tropical]
    look: Seven stooping feet of hyena, hung with other people's jawbones.
    special: >-
      Speaks in the voice of anyone it has eaten. On first hearing it plead, <save int> or act last for the
      fight.
    want: To eat someone with a really fine singing voice.
    doing:
      - Cracking bones for the marrow
      - Practising a child's cry for help
      - Stringing teeth by size
    clues:
      - Droppings as white as chalk
      - A bone bitten clean through, boot and all
    fresh-clues:
      - A call for help, repeated with exactly the same sob
      - A whoop that ends in a titter
    sounds:
      - a polite conversation with chewing in it
      - helpless, ugly laughter
    alarm: Cry for help from a dead end, and wait on both sides of the way in.
    den:
      name: the Talking Pit
      cast: {heir: resident}
      seen: Cheerful village chatter rises from a hollow full of bones. There is nobody in it but <them>.
      truth: >-
        Their matriarch ate the father of <heir> of <heir.home>, and has his voice and his memory of where he buried
        <coins 250>. She will tell it (under his own doorstep) for one living tongue. She also misses his family, and
        has begun to visit.
      signs:
        - A skull lies with its lower jaw carefully removed.
        - >-
          A warning is scratched on a stone: THAT IS NOT YOUR MOTHER.
        - A latrine of chalk-white dung glitters with buttons.
      says: I heard my old neighbour calling from <here.way>, clear as day. He's been dead since spring.
      fact: False. It was one of the <them.many>, who ate him and have his voice.
    other-dens:
      - name: Gatekeeper's Bones
        tone: plain
        cast: {town: settlement}
        seen: >-
          A man's voice calls "Open up, it's only me" from a hollow, again and again. In the hollow sit <them>,
          practising.
        truth: >-
          The gnolls ate the watchman of <town>, and mean to call at doors in his voice. His wife will open first.
          Nobody will believe him dead without his jawbone, known by its gold tooth. The largest gnoll wears it, and
          would trade it for an hour alone with a singer.
        signs:
          - A watchman's staff lies bitten in two, beside chalk-white droppings.
          - A door has been stolen and propped on stones. Claws have knocked the paint off.
          - Far off, a man cries that all is well, at quite the wrong hour.
        says: Our watchman's gone off somewhere, but he's alive. I heard him calling the hours <here.way>.
        fact: False. The <them.many> ate him, and have his voice.
    variants:
      - tone: plain
        want: New voices. It is lonely with the ones it has.
        fresh-clues:
          - A call for help, repeated with exactly the same sob
          - A rising whoop, answered from behind
        sounds:
          - a family talking, with chewing in it
          - high, barking laughter
        den:
          name: the Talking Pit
          cast: {heir: resident}
          seen: The talk of a whole village rises from a hollow full of bones. There is nobody in it but <them>.
          truth: >-
            Their matriarch ate the father of <heir> of <heir.home>, and has his voice and his memory. She has come to
            love his family, and stands outside their shutters at night. She will tell where he buried <coins 250>
            (under his doorstep) if <heir.first> will come and talk with her for one evening.
          signs:
            - A skull lies with its lower jaw carefully removed.
            - >-
              A warning is scratched on a stone: THAT IS NOT YOUR MOTHER.
            - A latrine of chalk-white dung glitters with buttons.
          says: My old neighbour's alive after all. I heard him calling from <here.way>, clear as day.

  - name: ogre
    tone: wry
    plural: ogres
    kind: giant
    tags: [talks, man-eater]
    hd: 4
    ac: 6 [13]
    morale: 9
    number: 1d2
    lair: 1d3+1
    damage: 1d8
    where: [wooded, high, heath, marsh, underground]
    look: Nine feet of appetite in an apron made from a tent.
    special: >-
      On a hit, <save str> or be stuffed in its sack, which holds two. Cutting a way out takes a small blade and
      two rounds.
    want: A new recipe. It will not eat anyone who is still explaining one.
    doing:
      - Plucking something that was wearing a hat
      - Sniffing a bunch of herbs doubtfully
      - Darning a very large sack
    clues:
      - A toothpick made from a spear
      - A cart-sized patch of grease and onion skins
    fresh-clues:
      - A belch like a door dragged open
      - A bare footprint, two feet long, with a corn
    sounds:
      - a ladle going round a huge pot
      - tuneless bass humming
    alarm: Put the lid on the pot, take up the sack, and stand behind the door.
    den:
      name: the Long Table
      cast: {cook: person}
      seen: A barn door on boulders is laid for dinner. <them> sit at it with napkins on.
      truth: >-
        Their captive, <cook>, has put off being eaten for ninety nights by cooking something new, and has two
        recipes left. <cook.first> is chained to the cauldron. The <them.many> would swap for a better cook or a pound
        of pepper, and are bringing home travellers for the stock.
      signs:
        - A cow's skeleton lies beside a sprig of garnish.
        - A ladle made from a helmet and a spear has been dropped.
        - A shopping list on a hide has HELP worked into the first letters.
      says: <them.a> from <here.way> stopped my cart and asked if I had any nutmeg. I've never been so frightened.
    other-dens:
      - name: the Tenth Fare
        tone: grim
        cast: {broker: person he}
        seen: >-
          A mile of sinkholes bars the way. At its edge <them> wait with open sacks, beside a man with a tally board.
        truth: >-
          The ogres carry travellers safely across, and eat every tenth. <broker> keeps the count, and for <price 20>
          sees that a beggar is tenth. He has three beggars waiting, who were promised work. Anyone crossing on foot
          must <save dex> or take <damage 2d6>.
        signs:
          - A post is notched in tens, with every tenth notch stained.
          - A begging bowl lies beside a footprint two feet long.
          - A notice offers the destitute free passage and steady work.
        says: The ogres <here.way> will carry you over the bad ground, quite safely, so long as you tip the man.
        fact: Half true. The tip buys a beggar's death in your place.
    variants:
      - tone: grim
        look: Nine feet tall, and thin. Having no salt, it keeps its catch alive as long as it can.
        want: To be called by the name that it had as a child. It stops dead for a round on hearing it.
        doing:
          - Sucking a strip of harness
          - Feeling the limbs of something in a sack
          - Staring at a pair of huge hands
        clues:
          - A thighbone, boiled until it is soft
          - A tourniquet, cut off and dropped
        fresh-clues:
          - A stomach growling, a long way up
          - A bare footprint, two feet long and very narrow
        sounds:
          - a cleaver, used once
          - someone being told to hush
        alarm: Gag the larder, take up the sack, and stand behind the door.
        den:
          name: the Lean House
          cast: {cook: person, town: settlement}
          seen: A byre has been roofed higher, and then higher again. <them> sit outside it, beside a row of pens.
          truth: >-
            They were children of <town>, put out in a famine, and they lived on the others who were put out. They
            have not stopped growing since. <cook>, in the last pen, has lost a leg, and delays them by guessing at
            their childhood names. Each stops dead for a round on hearing its own. The names are cut on the town's
            famine stone.
          signs:
            - A child's smock has been let out with sacking until it would fit an ox.
            - A crutch lies at the end of a line of single footprints.
            - A cow's skeleton has been boiled, and boiled again.
          says: Don't go <here.way> alone. The things there don't kill you, not for weeks.
      - tone: wondrous
        look: Moss to the shoulders, and wrens in the moss. It has carried one boulder since the ice left.
        want: To be shown the mountain that the boulder came from.
        doing:
          - Matching a boulder's grain against the rock
          - Standing still until a brood has fledged
          - Shifting a load to the other shoulder
        clues:
          - A deep round dent, where something was set down and taken up
          - A wren's nest, fallen, with a long grey hair in it
        fresh-clues:
          - Birdsong, coming nearer at a walking pace
          - A bare footprint, two feet long, filling with water
        sounds:
          - breathing as slow as surf
          - stone settling on a shoulder
        alarm: Set the boulder in the doorway and sit against it.
        den:
          name: the Setting-Down
          cast: {mark: landmark}
          seen: >-
            Hundreds of boulders stand in rows, no two of the same stone. <them> walk among them, laying a hand on
            each.
          truth: >-
            The ice carried these stones from their homes, and the <them.many> are taking them back, one in a
            lifetime. They eat whatever they meet on the way, without malice. A chip from <mark> would show them where
            the largest belongs. Whoever brings one may ride there on a shoulder, safe from all attack.
          signs:
            - A red boulder sits on grey ground, with a handhold worn in each side.
            - A line of footprints, each a pond, runs dead straight.
            - A mossy heap of huge bones lies under a stone that it never put down.
          says: >-
            I've seen <them.a> <here.way>, carrying a boulder. It had the same one on its back in my grandmother's
            day.

  - name: troll
    tone: wry
    plural: trolls
    kind: giant
    tags: [talks, man-eater, hunter, nocturnal]
    hd: 6
    ac: 5 [14]
    morale: 10
    number: 1
    lair: 1d2+1
    attacks: 2
    where: [high, wet, forest, pinewood, tundra, underground]
    look: Green, lank and lumpy, with one hand on backwards from a hasty repair.
    special: >-
      Regains 3 <term hp> a round unless burnt. Severed parts fight on, and it is not fussy about whose it
      sticks back.
    want: Its original left hand, which somebody keeps in a jar.
    doing:
      - Trying on a spare foot
      - Gnawing a finger and waiting for it to grow back
      - Pulling out old arrows and sorting them
    clues:
      - A green ear, lying by itself, that turns towards you
      - A great deal of blood and no body
    fresh-clues:
      - A thumb, inching along with an air of purpose
      - A stink like the bottom of a pond
    sounds:
      - joints cracking back into place
      - long nails dragged over stone
    alarm: Soak in the nearest water, then go for whoever holds the flame.
    den:
      name: Halves' Hollow
      seen: <them> squat round a cold hearth under a slab. Each has the same face.
      truth: >-
        They were one <them.one> until a knight chopped it up and went home. Each claims to be the original, and takes
        a stranger aside to offer half the hoard for burning any rival. A flame shown openly unites them against its
        bearer.
      secret: The true head lives in a pot under the hearth. The trolls must obey it, and it would love an outing.
      signs:
        - An old campfire has been buried under a ton of stones, thrown from a distance.
        - A rusted gin trap holds a green foot, which is still kicking.
        - A knight's shield has been chewed all round, like a biscuit.
      says: A knight killed the <them.one> <here.way>, cut it right to bits. It's been much worse since.
      fact: Half true. He cut it up, and every piece lived.
    other-dens:
      - name: the Knitting Pool
        tone: wondrous
        cast: {widow: resident}
        seen: >-
          A green pool lies in a ring of half-healed things: pots, swords, a cartwheel in bud. In the water soak
          <them>.
        truth: >-
          The trolls' blood has steeped here for centuries. Anything broken grows whole overnight in it, and they
          allow one thing for each torch surrendered. <widow> of <widow.home> means to bring a dead spouse's hand. It
          would grow a whole person, with the same face and memory, and a troll's hunger.
        signs:
          - A snapped arrow has sprouted a new head, small and green.
          - Dozens of tinderboxes lie crushed under a boulder.
          - Two identical frogs sit side by side, each with a green seam.
        says: My father left his broken sword in a pool <here.way>, and it healed.
    variants:
      - tone: grim
        look: Green and lank, seamed all over. One of its hands is a woman's, and wears a ring.
        special: >-
          Regains 3 <term hp> a round unless burnt. Severed parts fight on, and any limb will take on its stumps.
        want: A part that does not hurt. Each new one is quiet for about a month.
        doing:
          - Holding a severed foot against a stump
          - Gnawing a finger and waiting for it to grow back
          - Digging an old arrowhead out of healed flesh
        fresh-clues:
          - A severed thumb, dragging itself along
          - A stink like the bottom of a pond
        den:
          name: the Grafting Hollow
          cast: {kin: resident}
          seen: <them> squat under a slab, by a hearth that has never been lit. One has a human face, which is weeping.
          truth: >-
            Whatever they graft on stays awake. The face belongs to a brother of <kin> of <kin.home>, taken last
            autumn, and can speak while its wearer sleeps. He will tell when they sleep and where the hoard lies. He
            asks to be burnt, and that his family be told he died at once.
          secret: He has learned to move his wearer's left arm, and can hold it over the creature's eyes for two rounds.
          signs:
            - An old campfire has been buried under a ton of stones, thrown from a distance.
            - A rusted gin trap holds a green foot, which is still kicking.
            - A dead traveller lacks only the left hand. A green one lies beside him, worn out.
          says: I saw a face I knew <here.way>, looking over a rock. He's alive, and only ashamed to come home.
          fact: Half true. The face is alive, and is worn by <them.a>.
      - tone: wondrous
        look: >-
          Grey-green and ropy, like a willow that has been cut back for a thousand years. Every old wound has put out
          shoots.
        special: Regains 3 <term hp> a round unless burnt. Severed parts fight on, and take root if left on wet ground.
        want: To stand in running water through one whole spring, undisturbed.
        doing:
          - Planting a severed finger
          - Standing with both feet buried, drinking
          - Counting the rings in an old stump of an arm
        clues:
          - A green hand, rooted at the wrist, turning to the light
          - A splash of blood, thick with seedlings
        fresh-clues:
          - A creak like a tree in wind
          - A smell of sap and pond water
        sounds:
          - wood knitting
          - long nails dragged over stone
        den:
          name: the Coppice of Hands
          cast: {town: settlement}
          seen: Rows of green arms grow from the wet ground, opening and closing. <them> go along the rows with water.
          truth: >-
            A battle was fought against one <them.one> here, and every piece took root. The pieces need another
            century to grow whole. A cutting bound where a limb was lost grows into a new one, and the maimed of
            <town> come by night to steal them. The <them.many> would give one freely to whoever turns a stream this
            way.
          secret: Those who wear a cutting come back here when they are old, and stand in the rows.
          signs:
            - A sword has been lifted ten feet by the green thing growing through its hilt.
            - An old campfire has been buried under a ton of stones, thrown from a distance.
            - A row of huge footprints has been dug out and planted.
          says: A man went <here.way> with one arm and came home with two. The new one's green, and it flowers.

  - name: hill giant
    tone: wry
    plural: hill giants
    kind: giant
    tags: [talks, raider]
    hd: 8
    ac: 5 [14]
    morale: 8
    number: 1
    lair: 1d2+1
    damage: 2d6
    where: [high, heath, grassland, underground]
    look: Sixteen feet tall, in thirty fleeces, with a gate for a belt buckle.
    special: >-
      Throws a rock, or the last person it hit, up to 100 feet. Both the missile and the target must <save dex>
      or take <damage 2d6>.
    want: Someone with small fingers, to get a thing out of its ear.
    doing:
      - Counting sheep out of a pocket
      - Playing marbles with millstones
      - Lying flat to look into a small hole
    clues:
      - A boulder with the mossy side down
      - A barrel, drained and crushed in one hand
    fresh-clues:
      - Grit hopping to a slow beat
      - A yawn that goes on for half a minute
    sounds:
      - snores that rattle the hinges
      - a huge voice counting to four and starting again
    alarm: Block the widest way with a boulder and reach round it.
    den:
      name: the Doll's House
      cast: {town: settlement}
      seen: A whole cottage sits on a boulder with its front pulled off. <them> peer in at it fondly.
      truth: >-
        A family of five from <town> is kept inside, well fed and put to bed nine times a day. The youngest giant will
        howl if they go, and its elders will fetch more. A set of good puppets would do instead. Grandmother has never
        been so warm, and refuses to leave.
      signs:
        - A chimney pot stands upright, miles from any roof.
        - A footprint as long as a boat has a flattened wheelbarrow in it.
        - A trail of slates and spoons runs off, one every ten yards.
      says: There was a house at the end of our lane. It was last seen <here.way>, about twelve feet up.
    other-dens:
      - name: the Grandsire's Howe
        tone: grim
        cast: {town: settlement}
        seen: >-
          A dead giant sits in a half-built mound, with eight living people tied round his feet. <them> are fetching
          the roof.
        truth: >-
          A giant must have servants in death, and these eight were taken from <town>. Once the capstone is on, the
          air inside lasts two days. The mourners then sleep for a night, and digging in takes six hours. They would
          swap all eight for the hunter who killed him.
        signs:
          - A furrow six feet wide shows where a slab was dragged.
          - A poisoned harpoon lies in a pool of dried blood ten feet across.
          - A hank of grey hair, as thick as rope, has been torn out in grief.
        says: One of ours killed a giant <here.way>, and we feasted him. Since then eight people have vanished.
      - name: Starhurl Crater
        tone: wondrous
        cast: {town: settlement}
        seen: >-
          A white star as big as a millstone lies in a crater. At nightfall <them> take turns to hurl it at the sky.
        truth: >-
          The star fell last winter, and the giants mean to put it back. Each throw lands nearer <town>. From a
          mountain top they would succeed, but they need a guide. A chip would shine like a lantern for ever, but a
          chipped star cannot rise.
        signs:
          - A round pit, ten feet deep, still glows faintly at the bottom.
          - After dark a light climbs from the horizon, slows, and falls back.
          - A huge mitten of fleeces lies scorched through at the palm.
        says: A shooting star goes up every night <here.way>. Each time it comes down closer to us.
    variants:
      - tone: grim
        look: Sixteen feet tall and stooped, in raw fleeces, with a cart chain grown into one ankle.
        want: To be full. It has eaten one valley bare and is looking for the next.
        doing:
          - Eating a sheep whole, without interest
          - Scraping out a stolen corn bin
          - Lying flat, with one arm down a hole
        clues:
          - A boulder with the mossy side down
          - A sheepfold, emptied, with one wall trodden flat
        fresh-clues:
          - Grit hopping to a slow beat
          - A heavy chain, dragging at every second step
        sounds:
          - breathing that rattles the hinges
          - a huge stomach turning over
        den:
          name: the Tithe Stone
          cast: {town: settlement}
          seen: >-
            A flat rock is black with old blood, and cart ruts lead up to it. <them> sit behind it, watching the way.
          truth: >-
            <town> raised them from foundlings, in chains, to haul stone, and turned them out when they ate too much.
            Now it sends a cart a week to keep them away. The flocks are gone, and the last cart held two prisoners.
            Their old driver could still order them away, but must be fetched from the town, and is ashamed to face
            them.
          signs:
            - A roof lies upside down, a long way from any house.
            - A link of chain as big as a loaf has been twisted open.
            - A cart stands empty, with ropes tied to its rails.
          says: A cart goes <here.way> every week, to keep the giants off. It used to be sheep.
      - tone: wondrous
        look: Sixteen feet tall, turfed across the shoulders, with a sheep track running up one arm.
        want: To find the hollow where it slept as a child. Everything has worn down since.
        doing:
          - Setting a fallen stone upright
          - Cupping a hand for some small creature to drink from
          - Lying with one ear to the ground
        clues:
          - A boulder with the mossy side down
          - A thumbprint in solid rock
        fresh-clues:
          - Grit hopping to a slow beat
          - A long, warm wind that smells of turf
        sounds:
          - a song with one note to the minute
          - earth sliding from a huge back
        den:
          name: the Sleeping Mother
          cast: {town: settlement}
          seen: >-
            A long green ridge has the shape of a woman lying on her side. <them> sit at her head, combing the grass.
          truth: >-
            The ridge is their mother, and has slept for nine hundred years. They take sheep to graze her turf, and
            stone anyone who digs. A quarry worked from <town> has reached her heel, and she has begun to stir. If she
            turns over, three farms go under. They speak too slowly for the quarrymen to follow, and need someone to
            carry the warning.
          signs:
            - A spring runs warm, and stops and starts like a pulse.
            - A ploughshare has been wrung out like a cloth.
            - A footprint as long as a boat has a rowan planted in it.
          says: The <them.many> <here.way> are making the earth shake, out of spite.
          fact: Wrong about the cause. The shaking is their buried mother, and they are trying to keep her asleep.

  - name: skeleton
    tone: plain
    plural: skeletons
    kind: undead
    hd: 1
    ac: 7 [12]
    morale: 12
    number: 1d6
    lair: 2d6
    weight: 2
    where: [heath, dry, underground]
    look: Brown bones, wired at the joints by someone who numbered each one.
    special: >-
      Arrows and points deal it only <damage 1>. Any two that fall make one new one in three rounds unless the
      skulls are kicked away.
    want: To be dismissed from its post, by someone who bears its master's badge.
    doing:
      - Sweeping with a broom worn to the stick
      - Standing guard over a rust stain
      - Fitting a fallen rib back into place
    clues:
      - A toe bone with a number inked on it
      - A groove worn by feet going to and fro
    fresh-clues:
      - A dry clicking, in step
      - A finger bone, still flexing
    sounds:
      - a dry rattle
      - thin feet marking time
    alarm: Fall into a heap by the door and get up once the intruders have passed.

  - name: zombie
    tone: plain
    plural: zombies
    kind: undead
    tags: [man-eater]
    hd: 2
    ac: 8 [11]
    morale: 12
    number: 1d4
    lair: 2d4
    where: [wet, farmland, jungle, underground]
    look: A swollen labourer in a burial shirt, jaw tied up with a rag.
    special: >-
      Always acts last. On a hit it holds on, even when dead, and counts as a heavy item until <check str>
      prises it off.
    want: To go home. It has the door key in its fist and no idea of the way.
    doing:
      - Pushing steadily against an obstacle
      - Going through the motions of milking
      - Trying a key in thin air
    clues:
      - A fingernail, whole
      - A dragging track, dotted with maggots
    fresh-clues:
      - A wave of fat, slow flies
      - A sweet stink that coats the tongue
    sounds:
      - a soft, repeated thump
      - air groaning out of a dead chest
    alarm: Shuffle towards the noise and fill the doorway with bodies.

  - name: ghoul
    tone: wry
    plural: ghouls
    kind: undead
    tags: [talks, man-eater, nocturnal, killer]
    hd: 2
    ac: 6 [13]
    morale: 9
    number: 1d3
    lair: 2d4
    where: [woods, heath, marsh, farmland, dry, underground]
    look: Lean and clay-coloured, with a connoisseur's nose and a shroud tucked in for a bib.
    special: On a hit, <save str> or lie rigid for a turn (not elves). It drags the rigid away rather than fight on.
    want: A signed promise of your body, when you have finished with it. It pays in advance.
    doing:
      - Sniffing a femur and guessing the year
      - Pressing a shroud flat under a stone
      - Measuring the party by eye
    clues:
      - A coffin handle, polished by licking
      - A skull with the top taken off like an egg
    fresh-clues:
      - A breath of cold earth and cloves
      - A damp handprint with very long nails
    sounds:
      - a bone being sucked
      - murmured remarks about a vintage
    alarm: Snatch the hindmost intruder and bolt for the dark.
    den:
      name: the Laying-Down Cellar
      cast: {debtor: resident}
      seen: Steps descend to racks of coffins, each chalked with a year. <them> give each a quarter turn.
      truth: >-
        They buy bodies in advance, at <price 50> a head, and wait. <debtor> of <debtor.home> sold thirty years ago
        and is in offensively good health. They want an accident arranged, or a substitute of the same age.
        <debtor.first> would pay double to see the contract burnt.
      secret: The coffin chalked with this year holds a living tax collector, who is being allowed to breathe.
      signs:
        - An empty coffin has a tasting note chalked on the lid.
        - A lonely grave has a narrow hole bored in it, stopped with a cork.
        - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
      says: There's some pale gentlemen <here.way> who'll give you good money for nothing. You only have to sign.
      fact: Half true. The money is good, and what you sign away is your corpse.
    other-dens:
      - name: the Painless Table
        tone: grim
        cast: {surgeon: person he, town: settlement}
        seen: A scrubbed table stands under an awning, with saws laid out. Behind a curtain wait <them>.
        truth: >-
          <surgeon> has the ghouls touch his patients, who lie rigid and feel nothing. He has saved fifty lives from
          <town>. The ghouls are paid with whatever he cuts off, and have demanded more, so he now takes sound limbs.
          If he stops, they will hunt.
        signs:
          - A pair of boots went along here. One boot and a crutch came back.
          - A shin bone, neatly sawn at one end, has been gnawed at the other.
          - Long-toed tracks run beside the prints of a pair of town shoes.
        says: The surgeon <here.way> never hurts you. But he took my whole leg, and it was only the foot that was bad.
        fact: True. The leg went to feed the <them.many>.
      - name: the Saved Lady's Slab
        tone: wondrous
        cast: {old: age}
        seen: A woman lies on a slab, with a cup fallen from her hand. In turn, <them> each lay a finger on her brow.
        truth: >-
          The woman is the last of <old>, and poisoned. The ghouls' touch has held her still for centuries, saved for
          a feast. They will release her to anyone who wills them a corpse: the asker's own. Unless cured, she then
          lives ten minutes, enough for three questions.
        signs:
          - Long-toed feet have worn a path a foot deep in solid rock.
          - A stone is scratched all over with tallies, too fine and many to count.
          - A comb of a forgotten pattern holds one long, living hair.
        says: There's a lady asleep <here.way> who never ages, and grey things that sit up with her.
    variants:
      - tone: grim
        look: Lean and clay-coloured, with nails worn to the quick. It still wears a wedding ring.
        want: To be told that anyone would have done the same, that winter.
        doing:
          - Digging with both hands
          - Eating, with face turned away
          - Smelling the party's bandages
        clues:
          - A coffin lid, clawed through from above
          - A long bone, split and scraped
        fresh-clues:
          - A breath of cold earth
          - A damp handprint with very long nails
        sounds:
          - a bone being sucked
          - a grace being whispered
        den:
          name: the Winter Parish
          cast: {debtor: resident}
          seen: Steps go down into a burial vault. <them> sit along a table there, in the rags of their best clothes.
          truth: >-
            They were snowed in at a funeral, thirty years ago, and ate the bodies in the vault. They have kept to the
            dead ever since, but the graves are used up. <debtor> of <debtor.home> was a child at that table, and got
            out. They want word taken to <debtor.first>, to send them the town's dead. Otherwise they will start to
            kill.
          secret: The one who got out ate of the dead too, and is slowly turning into one of them.
          signs:
            - A grave has been emptied, and the flowers put back.
            - A pauper's shroud has been washed and folded on a stone.
            - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
          says: Everyone at that funeral <here.way> froze to death, thirty years back.
          fact: False. They lived, and are the <them.many>.
      - tone: wondrous
        look: Long, grey and dog-jawed, with the eyes of the last person that it ate.
        want: To taste a life unlike any that it has had. It remembers all that its dead remembered.
        doing:
          - Murmuring a dead woman's prayers
          - Laying out bones in the order of their lives
          - Dancing a step that has been forgotten for centuries
        clues:
          - A skull, cleaned and crowned with flowers
          - A verse in a dead script, scratched with a nail
        fresh-clues:
          - A breath of cold earth and myrrh
          - A damp handprint with very long nails
        sounds:
          - one voice, passing from language to language
          - a bone being opened with care
        den:
          name: the House of Remembrance
          cast: {debtor: resident, old: age}
          seen: >-
            Steps descend between shelves of clean skulls. <them> sit at the bottom, each speaking softly in a
            different tongue.
          truth: >-
            They have eaten the dead of this country since the days of <old>, and forget none of them. In return for a
            body, they answer one question from the memory of anyone they have eaten. <debtor> of <debtor.home> is
            old, and wishes to be brought to them after death. The family has ordered a lead coffin to prevent it.
          secret: >-
            The eldest is dying, and holds the only memories of a vanished people. Whoever eats of its flesh inherits
            them.
          signs:
            - A grave stands open, swept clean, with a white stone in it.
            - A forgotten name has been recut on a headstone, by claws.
            - Two sets of long-toed tracks, a coffin's length apart, are set deep in the ground.
          says: The dead speak <here.way>. I heard my own grandmother.
          fact: Half true. The <them.many> ate her, and remember all that she knew.

  - name: ghost
    tone: plain
    plural: ghosts
    kind: undead
    tags: [talks, haunt, nocturnal]
    hd: 4
    ac: 4 [15]
    morale: 10
    number: 1
    lair: 1
    where: [heath, woods, farmland, hills, marsh, underground]
    look: A person in old-fashioned clothes, lit by the daylight of some other afternoon.
    special: >-
      Only silver or magic harms it. Whoever it touches must <save wis> or spend a round acting out its death,
      and so learns one fact about it.
    want: To hear how things turned out.
    doing:
      - Climbing a stair that is no longer there
      - Hunting for a dropped earring
      - Starting the same sentence over and over
    clues:
      - A patch of cold with sharp edges
      - A scent of lavender water where nothing grows
    fresh-clues:
      - Every flame leans the same way
      - Your breath smokes, and so does someone else's
    sounds:
      - a sigh, close to the ear
      - footsteps that stop in the middle of the floor
    alarm: Walk through the walls to the intruders and ask who they are.
    den:
      name: the Waiting Door
      cast: {lover: person he, home: settlement}
      seen: A doorway stands without its house. At dusk <them> waits in it with a packed bag.
      truth: >-
        She was to elope with <lover>, now old and comfortable in <home>, and died of cold waiting. She takes any
        passer-by for him, and clings to them until dawn. She will rest, and leave her dowry, if he comes and says
        why. Her father paid him to stay away, and he has never spent the money.
      secret: He came after all, an hour late, found her dead, and told nobody. His coat is still round her bones, under the step.
      signs:
        - The words WAIT FOR ME are written in a frost that never melts.
        - A line of small footprints goes out, stands a long while, and goes back.
        - A traveller lies dead of cold, with one hand closed as if round another.
      says: If a girl <here.way> asks whether you've brought the horses, say no and keep walking.
    other-dens:
      - name: the Runner's Stumble
        tone: plain
        cast: {town: settlement}
        seen: >-
          A satchel lies among bones beside a path. At dusk <them> runs up to it, falls, and asks whether he is in
          time.
        truth: >-
          The runner died carrying a warning, and <town> was sacked. Herders tell him that he was in time, so he
          stays, and cries out whenever armed strangers come within five miles. Each night he dies again. Told the
          truth, he goes for good, and the herders lose their watchman.
        signs:
          - A line of running footprints is white with frost at noon.
          - >-
            A herder has scratched on a stone: IF HE ASKS, SAY YES.
          - A cold patch in the path gives off the sound of hard breathing.
        says: A dead boy <here.way> shouts when raiders are about. He's never been wrong.
      - name: the Shifted Mark
        tone: plain
        cast: {heir: resident}
        seen: >-
          A boundary stone stands at the end of a worn groove. All night <them> strains at it, and cannot move it an
          inch.
        truth: >-
          In life the ghost moved this stone, to steal a well. If four people spend an hour dragging it back, he shows
          where he hid <coins 80>, and rests. His grandchild, <heir> of <heir.home>, knows nothing of the theft, and
          would be ruined without the well.
        signs:
          - Two handprints are pressed in frost on the side of a rock.
          - An old boundary ditch runs straight for a mile, then swerves.
          - A dead hare lies frozen in a square, empty socket in the ground.
        says: There's a voice <here.way> at night, begging for a hand with something heavy.
      - name: the Cut Windlass
        tone: plain
        cast: {partner: resident}
        seen: A good well stands unused, with a stub of rope on its windlass. After dark <them> climbs out, dripping.
        truth: >-
          The ghost dug this well, and drowned when <partner> of <partner.home> cut her rope. She cannot say the name,
          so touches all comers. Three have acted out her death, and fallen in. Anyone roped can endure it safely and
          see the killer. She leaves when the killer is accused.
        signs:
          - A bucket stands on dry ground, full of ice.
          - Wet bare footprints go a little way towards the nearest houses, and stop.
          - A coil of old rope is hidden under a stone. One end was cut clean.
        says: Three people have thrown themselves down the well <here.way>, and not one had a care in the world.
        fact: Wrong about the cause. They were acting out a ghost's death.

  - name: wight
    tone: plain
    plural: wights
    kind: undead
    tags: [talks, nocturnal]
    hd: 3
    ac: 5 [14]
    morale: 11
    number: 1d2
    lair: 1d4+1
    where: [heath, hills, tundra, grassland, underground]
    look: A leathery chieftain in green bronze, with eyes like frost on a nail.
    special: >-
      On a hit, <save wis> or age ten years. The years return at dawn if the victim owns nothing taken from a
      grave.
    want: Its grave goods back, down to the last bead.
    doing:
      - Counting rings onto dry fingers
      - Reciting a line of ancestors
      - Pacing the bounds of a vanished estate
    clues:
      - A bronze pin, furred with frost
      - A mouse, dead of extreme old age
    fresh-clues:
      - The clink of heavy bracelets
      - One of the party finds a first grey hair
    sounds:
      - a slow genealogy in a dead accent
      - metal being counted
    alarm: Stand on the treasure and challenge the intruders by rank.
    den:
      name: the Short Barrow
      cast: {old: age, thing: valuable, owner: resident}
      seen: A stone door stands ajar in a low mound. Inside, <them> sit at a feast with one place bare.
      truth: >-
        They are nobles of <old>, and cannot begin eating until a stolen gift is back: <thing>, now on a shelf in the
        house of <owner> in <owner.home>. Each new moon their search comes a mile nearer to that house. They will give
        a tenth of the hoard for it, and <owner.first> will not sell.
      secret: >-
        Whoever brings back the gift may sit in the bare place unharmed, and ask the dead one question, which they
        answer truly.
      signs:
        - A young man's clothes lie on the bones of a very old one.
        - The ground has been searched in strips, and every pebble turned and put back.
        - A dropped spade has aged to a stain and a sliver.
      says: There's a wasting sickness <here.way>. My nephew went digging there at nineteen, and came home an old man.
      fact: >-
        Wrong about the cause. The <them.many> took his years, and he still has one of their grave beads in his
        pocket.
    other-dens:
      - name: the Door of Years
        tone: plain
        cast: {child: person she, home: settlement}
        seen: Small footprints lead into a barrow, and larger ones lead out. Just inside the door stand <them>.
        truth: >-
          <child> of <home>, orphaned at ten, stole a bead here and let the wights age her, so that she could work to
          keep her brothers. The wights are hunting the bead. Returning it makes her a child again. They would accept
          goods from another barrow instead.
        signs:
          - A child's dress lies split at every seam.
          - A grown woman's footprints skip along, and stop to play hopscotch.
          - Frosted tracks go a mile towards the nearest houses, and turn back.
        says: An aunt turned up from <here.way> to care for those orphans, the very day their sister vanished.
        fact: Half true. The aunt is the sister, aged ten years.
      - name: the Muster Howe
        tone: plain
        cast: {heir: resident}
        seen: A bronze horn hangs at the door of a mound. Within, <them> sit armed, with shields on their knees.
        truth: >-
          The wights owe one last night's battle to whoever blows the horn, who ages twenty years for good. Then they
          crumble. <heir.home> has saved the horn for generations, against invasion. <heir> means to spend it on a
          neighbour who moved a fence.
        signs:
          - A stone is carved with a horn, and the words ONCE ONLY.
          - A line of frosted footprints patrols a border that is on no map.
          - A boulder is grooved by centuries of sharpening, and stained green.
        says: If ever an army comes, we've only to blow the horn <here.way>. That's why we never built a wall.

  - name: mummy
    tone: plain
    plural: mummies
    kind: undead
    tags: [talks, master]
    hd: 5
    ac: 4 [15]
    morale: 11
    number: 1
    lair: 1
    damage: 1d8
    where: [desert, badlands, underground]
    look: A small, dry monarch in yards of linen, every inch written over with laws.
    special: >-
      Whoever it strikes must <save con> or recover no <term hp> until washed in wine. Fire does it double
      damage, and the smoke puts all within ten feet to sleep for a round.
    want: To hear that its name is still remembered. It knows when it is lied to.
    doing:
      - Binding up a crumbling arm
      - Dictating to a scribe who is long gone
      - Holding a sealed jar against an empty chest
    clues:
      - A strip of brown linen bearing half a law
      - A dribble of resin, set hard
    fresh-clues:
      - A gust of myrrh and pepper
      - A square-toed drag mark with the dust still settling
    sounds:
      - a papery voice giving judgement
      - stone sliding on stone
    alarm: Have the doors sealed, and pronounce sentence through them.
    den:
      name: the Chiselled Tomb
      cast: {old: age}
      seen: Every inscription on a squat tomb has the same word hacked out. <them> sits on the step with a chisel.
      truth: >-
        It ruled <old>, and its heir erased its name, without which it cannot enter the afterlife. It stops travellers
        and makes them guess at the name until they die of thirst. It will give half its grave goods for the answer.
      secret: The name is on the bandage between its own shoulder blades. It reads Kethuret. Beside it is the list of the children that it walled up.
      signs:
        - A fallen statue has a neat hole where its name was.
        - Hundreds of names are scratched on a slab, each struck through.
        - A dried corpse sits cross-legged, with a list of names, the last few written in blood.
      says: >-
        There's a dead king <here.way> who has lost his name. He stops travellers to ask it, and they don't come back.

  - name: giant rat
    tone: plain
    plural: giant rats
    kind: vermin
    tags: [nocturnal]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d6
    lair: 3d4
    weight: 2
    where: [farmland, wet, underground]
    look: As big as a terrier, with orange teeth and clever pink hands.
    special: >-
      Goes for packs before people. Each hit also ruins a day's food or chews through a rope, bowstring or
      strap.
    want: Grain, tallow or leather. It will follow for days anyone who drops food.
    doing:
      - Dragging a carcass backwards
      - Gnawing through a strap
      - Washing whiskers with both hands
    clues:
      - Droppings the size of olives
      - A greasy smear at shin height
    fresh-clues:
      - A bald tail, whisking out of sight
      - A candle end with wet tooth marks
    sounds:
      - scrabbling and squeals
      - a sharp stink of old urine
    alarm: Pour into the walls and come out wherever the food was left.

  - name: giant spider
    tone: plain
    plural: giant spiders
    kind: vermin
    tags: [venomous, man-eater, homebound]
    hd: 2
    ac: 6 [13]
    morale: 7
    number: 1d2
    lair: 1d4+1
    where: [wooded, badlands, swamp, underground]
    look: A hairy body like a bolster, slung between legs as long as oars.
    special: >-
      Its bite leaves a line attached. Next round, <save str> or be hauled ten feet towards the spider and off
      the ground.
    want: Live prey, and a still place to hang it.
    doing:
      - Eating an old web, strand by strand
      - Turning a bundle that still kicks
      - Waiting with one foot on a thread
    clues:
      - A dog-sized husk, as light as paper
      - A cast skin with eight empty legs
    fresh-clues:
      - A sticky thread across the face, which twitches
      - A drip from above that numbs the skin
    sounds:
      - a plucked string, very low
      - many light feet on the ceiling
    alarm: Climb above the door and pay out a line.
    den:
      name: the Silk Larder
      cast: {weaver: person, home: settlement}
      seen: Grey sheets roof a hollow, hung with nine long bundles. <them> rest along the edges.
      truth: >-
        <weaver> of <home> pays <coins 20> an armful for the silk, and has sent three apprentices. One still lives, in
        the fifth bundle. Any touch on the web brings the spiders, but a live animal thrown into it keeps them busy
        for five minutes.
      signs:
        - A strand as thick as a bootlace runs taut between two stones, at ankle height.
        - A goat hangs dry in its own skin, wrapped to the horns.
        - A pair of shears is glued open to the ground.
      says: The best silk I ever saw comes from <here.way>. The spinners are long dead, and it's there for the taking.
      fact: False. The <them.many> are alive, and have caught three apprentices.
    other-dens:
      - name: the Fever Net
        tone: plain
        cast: {parent: resident}
        seen: A web fifty yards wide hangs across a foul pool, black with flies. At its corners wait <them>.
        truth: >-
          The web catches the flies that used to bring fever to <parent.home>. It has also caught a son of <parent>,
          who means to burn it. The boy's body hangs in the middle. Fetching it takes three rounds among the spiders.
          Burning the web brings back ten deaths a year.
        signs:
          - A drift of flies' wings lies ankle deep against a stone.
          - A boy's fishing line leads up from the ground, stuck to a grey thread.
          - A jar of lamp oil and a bundle of torches are hidden beside the path.
        says: We've had no fever since the spiders came <here.way>. I'd not say so to the family that lost the boy.
      - name: the Shrouded Wain
        tone: plain
        cast: {carter: person she, town: settlement}
        seen: >-
          A wool wagon is tied to the ground by grey cables. On the load crouch <them>, while a woman watches from a
          distance.
        truth: >-
          The wool is all that <carter> owns, and she offers a third of it, worth <coins 60>, for help getting it to
          <town>. Three of the twelve bales hold eggs, which hatch in any warm room. Those bales tremble when touched.
          The spiders follow their eggs anywhere.
        signs:
          - An ox hangs in its yoke, as dry and light as a basket.
          - Tufts of wool are strung along a thread that sticks to the hand.
          - A fallen bale is hollow, and full of hundreds of tiny cast skins.
        says: There's a whole load of wool abandoned <here.way>, only a bit cobwebbed.
        fact: Half true. Its owner is close by, and so are the <them.many>.

  - name: giant bat
    tone: plain
    plural: giant bats
    kind: beast
    tags: [flier, nocturnal]
    hd: 1
    ac: 7 [12]
    morale: 6
    number: 1d4
    lair: 2d6
    where: [high, jungle, forest, underground]
    look: A fox's face between two leather sails.
    special: >-
      Its downdraught puts out any unshielded flame within ten feet. A loud clatter of metal blinds it for a
      round.
    want: Fruit, moths and quiet.
    doing:
      - Hanging in folded wings
      - Crawling along on elbows
      - Crunching a moth as big as a plate
    clues:
      - A spatter of droppings that glitters with wing cases
      - Fruit rinds, sucked flat and dropped from above
    fresh-clues:
      - A squeak felt in the teeth
      - A gust from overhead, smelling of ammonia
    sounds:
      - leathery rustling
      - thin chittering, high up
    alarm: Burst out through the intruders in a mass, killing the lights.

  - name: cultist
    tone: wry
    plural: cultists
    kind: folk
    tags: [talks, nocturnal]
    hd: 1
    ac: 8 [11]
    morale: 10
    number: 1d4
    lair: 2d6
    where: [high, wooded, wet, dry, underground]
    look: A respectable neighbour in a home-made hood, with the shop apron showing beneath.
    special: While three or more chant, one chosen foe must <save int> each round or join in and do nothing else.
    want: One more member, to make up the number for the rite.
    doing:
      - Chalking a circle and rubbing out the wobbly part
      - Learning responses from a crib
      - Coaxing a reluctant goat
    clues:
      - Black wax, dripped in five places
      - A cloth with two eyeholes and a laundry mark
    fresh-clues:
      - Incense, with a note of singed hair
      - A voice saying "No, from the beginning"
    sounds:
      - ragged chanting
      - a small gong, struck too early
    alarm: Hurry the rite along and send the newest member to the door.
    den:
      name: the Pit of the Ninth Guest
      cast: {member: resident}
      seen: Benches face a round black hole. <them> keep a rota for lowering the dinner.
      truth: >-
        They have fed the hole for six years, and it has lately asked for a person. Lots have fallen on <member>
        of <member.home>, who has until the new moon and offers <coins 120> for a way out. Most of the others
        would welcome an excuse, but none dares say so first.
      secret: The voice is their founder, who fell in, broke both legs and came to like the service. He wants company.
      signs:
        - A ring of candle stubs surrounds a dropped list of who is bringing what.
        - A black robe is hidden under a stone, with a knife rolled in it.
        - A circle with a dot in it is daubed on a rock, above a small arrow.
      says: There's a supper club meets <here.way>, on dark nights. Everyone takes a covered dish.
      fact: Half true. The dishes go down a hole, and it has asked for a person.
    variants:
      - tone: plain
        look: An ordinary, tired face under an undyed hood, with a ring painted on the brow.
        want: One more voice. The thing they call to has very nearly heard.
        doing:
          - Drawing a circle, from memory
          - Keeping a fast, with cracked lips
          - Leading a garlanded goat
        clues:
          - Black wax, dripped in five places
          - A cloth with two eyeholes, damp with breath
        fresh-clues:
          - Incense, with a note of singed hair
          - One low note, held by voices in turn
        sounds:
          - slow chanting
          - a small gong
        alarm: Hurry the rite along, and hold the door with bodies.
        den:
          name: the Pit of the Ninth Guest
          cast: {member: resident}
          seen: Benches face a round black hole. <them> lower a covered basket into it, and wait with bowed heads.
          truth: >-
            They have fed the hole for six years, and in that time no child of theirs has sickened. Now it has asked
            for a person, and the lot has fallen on <member> of <member.home>, who means to go. Most of the others
            would welcome a reason to refuse, but none dares be first.
          secret: >-
            The voice in the hole is their founder, who fell in and has lived there since. The children thrive because
            the families have stopped drinking from a foul stream.
          signs:
            - A ring of candle stubs surrounds a bag of black and white beans.
            - A black robe is hidden under a stone, with a knife rolled in it.
            - A circle with a dot in it is daubed on a rock, above a small arrow.
          says: There's a god in the ground <here.way> that keeps children from fever.
          fact: Wrong about the cause. The children are well, but there is only a man in the hole.

  - name: pedlar
    tone: plain
    plural: pedlars
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 8 [11]
    morale: 6
    number: 1d2
    lair: 1d2+1
    where: [open, wooded, hills, dry, oasis, marsh]
    look: A bent, wiry walker under a pack of pans, needles and ribbon.
    special: >-
      Has any small, ordinary thing on a roll of 1 to 3 on a d6, at double the price. If attacked, sheds the
      pack, and pursuers must <save dex> or fall over it.
    want: News of what the next village is short of.
    doing:
      - Repacking, with everything laid out in rows
      - Mending a strap
      - Binding a blistered heel
    clues:
      - A card of buttons, dropped
      - A chalk mark that means a safe place to sleep
    fresh-clues:
      - A clanking of pans, at walking pace
      - A cry of wares, worn down to two notes
    sounds:
      - tinware jingling
      - small change being counted twice

  - name: pilgrim
    tone: plain
    plural: pilgrims
    kind: folk
    tags: [talks, peaceful]
    hd: 1
    ac: 9 [10]
    morale: 7
    number: 1d6
    lair: 2d6
    where: [land]
    look: Footsore and sunburnt, in a hat heavy with tin badges.
    special: >-
      Whoever shares a meal with one has <term advantage> on the next save. Whoever robs one has <term
      disadvantage> on all saves until making amends.
    want: Someone to carry a stone the rest of the way, for a companion who died.
    doing:
      - Kneeling at every hundredth step
      - Binding up ruined feet
      - Sharing out the last of a loaf
    clues:
      - A tin badge, rubbed smooth by a thumb
      - A small cairn with a crust left on top
    fresh-clues:
      - A hymn, sung in time to slow feet
      - A bloody footprint beside the dot of a staff
    sounds:
      - mumbled prayers
      - staves tapping

  - name: soldier
    tone: wry
    plural: soldiers
    kind: folk
    tags: [talks, homebound]
    hd: 1
    ac: 5 [14]
    morale: 8
    number: 1d6
    lair: 2d6
    where: [open, hills, woods, wooded-hills, mountains, desert, oasis]
    look: A cold, bored youth in mail made for someone larger.
    special: With a comrade on each side, gains <armour +2> and strikes first against a charge.
    want: A believable reason to report that there was nothing out here.
    doing:
      - Holding a map upside down
      - Plucking a requisitioned goose
      - Digging a hole, under orders
      - Searching for a deserter, not very hard
    clues:
      - A firepit and a latrine, the regulation distance apart
      - A biscuit with a broken tooth in it
    fresh-clues:
      - A drum, and somebody out of step
      - Spear points winking in a row
    sounds:
      - steady grumbling
      - a sergeant drawing breath
    den:
      name: Fort Fortnight
      cast: {town: settlement}
      seen: A small stockade has bean rows on the ramparts. <them> turn out in what is left of their uniforms.
      truth: >-
        They were recruited in <town> and posted here for a fortnight, seven years ago, and live by charging <price 5>
        a head for protection. The sergeant wants a letter carried, asking for relief. The rest, who have families
        here now, will pay <coins 40> to have it lost.
      secret: >-
        The beans grow best over a square patch in the yard. The thing they were sent to guard is under it, a lead box
        holding a pretender's crown, worth <coins 300>.
      signs:
        - A sentry box stands alone, with a hen nesting in it.
        - A practice dummy has been stabbed so often that it is mostly patches.
        - A patrol's turning place is worn into a neat loop.
      says: The lads we sent <here.way> all died, years back. There's a plaque.
      fact: False. They are alive, and growing beans.
    other-dens:
      - name: the Fever Line
        tone: plain
        cast: {child: person she, town: settlement}
        seen: >-
          A rope on stakes encircles four cottages. Outside it <them> stand with scarves over their mouths and bows
          strung.
        truth: >-
          Orders from <town> are to shoot anyone who leaves, until a physician declares the fever over. None will
          come. Seven people survive inside, and look well. The sergeant would accept the word of a stranger who slept
          three nights among them.
        secret: >-
          One survivor, <child>, hides a rash under her sleeves. Anyone sharing her roof must <save con> or lie sick
          for a month.
        signs:
          - A board on a stake reads SICKNESS, TURN BACK, above an officer's mark.
          - A heap of bedding has been burnt, and ringed with marching boot prints.
          - >-
            A blunt arrow lies here, with a note tied on: WE ARE WELL. TELL SOMEONE.
        says: Everyone in the cottages <here.way> is dead of fever. The soldiers are only guarding the bodies.
        fact: False. Seven are alive.
      - name: the Broken Axletree
        tone: plain
        cast: {town: settlement}
        seen: An army wagon has sunk on its axle and been roofed with sacking. Round it <them> mount guard.
        truth: >-
          The wagon holds two hundred blankets for an army that has gone home. Fire has left thirty families in <town>
          with nothing. The soldiers hang if one blanket is given away, but not if the load is taken by force. They
          would yield after three wounds. Their attackers become outlaws.
        signs:
          - Deep wagon ruts wander on, with marching boot prints on both sides.
          - A broken wheel hub bears an army's brand.
          - An empty handcart has been turned round and left, beside a spear-butt's mark.
        says: The soldiers <here.way> are sitting on a load of blankets, while our children sleep in the ashes.
      - name: the Unlit Beacon
        tone: plain
        cast: {town: settlement}
        seen: An iron basket of pitch and kindling tops a stone tower. Beneath it <them> argue round a burning torch.
        truth: >-
          Last year these soldiers lit the beacon in error. <town> fled by night, and six people died. Now they have
          counted thirty campfires, three hours off, and dare neither light it nor leave their post. They will do
          whatever a scout advises. Lighting it empties the town for three days.
        secret: >-
          The fires belong to drovers. Twelve raiders travel among them, disguised, and mean to rob the town once it
          has fled.
        signs:
          - A sledge track is spotted with pitch.
          - Pots and a cradle lie along the way, dropped in some old panic.
          - A sentry's lookout has thirty fresh scratches on its wall.
        says: Pay no heed to the beacon <here.way>. The fools who keep it killed my mother with a false alarm.
    variants:
      - tone: plain
        look: A cold, watchful youth in mail made for someone larger.
        want: To bring everyone in the file home alive.
        doing:
          - Scouring rust from mail
          - Carrying a comrade on two spears
          - Digging in
          - Searching for a deserter
        clues:
          - A firepit, with a row of tent-peg holes
          - A worn-out marching boot
        fresh-clues:
          - A drum, beating the step
          - Spear points winking in a row
        sounds:
          - a watchword, and the answer
          - mail shifting
        den:
          name: the Unrelieved Post
          cast: {town: settlement}
          seen: >-
            A small stockade has bean rows on the ramparts and five graves by the gate. <them> stand to, in what is
            left of their uniforms.
          truth: >-
            They were raised in <town> and posted here seven years ago, by a captain who died without telling anyone.
            At home they are listed as deserters, and their families have lost their land. The sergeant will not leave
            without an order. They would escort anyone who brought one, or cleared their names.
          secret: >-
            The beans grow best over a square patch in the yard. The thing they were sent to guard is under it, a lead
            box holding a pretender's crown, worth <coins 300>.
          signs:
            - A sentry box stands alone, with its thatch newly mended.
            - A practice dummy has been stabbed so often that it is mostly patches.
            - A patrol's turning place is worn into a neat loop.
          says: There's a nest of deserters <here.way>. They ran off with the pay chest seven years ago.
          fact: False. They are holding the post that they were given.

regions:
  - name: the Heron's Reach
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate, tropical]
    text: A heron stands in this country with its head above the clouds. It has shifted its feet four times in recorded history. Everything that lives here is dull-coloured and moves in short, careful starts.
    custom: It strikes at glitter. Each hex crossed by day with bare metal showing, there are 2 chances in 6 that the sky darkens. All who then keep still are safe. Whoever moves must <save dex> or take <damage 4d6>. Mud dulls armour for a day.
    pieces:
      landmarks:
        - name: the Standing Leg
          centrepiece: true
          text: The leg of a heron, as thick as a castle keep, goes up into the clouds. Three toes run out from it like causeways, with trees on them. Laid against it, a hand feels one pulse a minute.
          do: Two days' climb, with <thief climb>, reaches an eye. It is fixed on one pool, where an eel as long as a valley is slowly rising.
        - name: the Cast Pellet
          text: A grey mound as big as a barn lies in the shallows, felted together out of all that the cloud-high Heron could not digest. Helmets, pike jaws and a gilded weathercock stick out of it.
          do: A day's picking yields <coins 3d6*10>, polished bright. The Heron strikes at glitter, for <damage 4d6>, unless each piece is muddied.
        - name: the Plume Bridge
          text: One fallen feather spans half a mile of black water. Its shaft is a white road, and its vanes shed the rain on a strip of dry, silvery dust.
          do: The dust proofs whatever it is rubbed on against water for a week. Treated boots walk on the surface, with <check dex>. There is enough for six pairs.
        - name: the Stab Wells
          text: Narrow shafts, perfectly clean and ninety feet deep, are dotted over the mud. Each marks where the cloud-high Heron struck at something bright. At the lip of the newest lie the two ends of a silver-mounted punt.
        - name: the Drab Shrine
          text: The marsh people's god sits under a thatch, so thickly daubed with clay that it has no shape. Every passer-by adds a handful.
          do: It is solid silver, worth <coins 300>, and takes four to carry. The cloud-high Heron strikes at any glitter, so whoever bares it by day must <save dex> or take <damage 4d6>.
        - name: the Last Footprint
          text: Three long meres meet at a point, where the cloud-high Heron trod two centuries ago. Under the clear water of the middle one lie the roofs of a village, pressed flat as flowers.
      situations:
        - name: The mirror raft
          cast: {avenger: person, town: settlement}
          seen: Under a cover of rushes, a raft is being plated with polished pans and mirrors. A sharpened tree trunk stands upright at its centre.
          twists:
            - truth: <avenger> lost a bride to the cloud-high Heron, which strikes at glitter, and means to make it spike itself. It would only fly, unroofing <town>, and leave the vast eel that it watches free to surface.
              secret: She is alive in the feathers of its back, and her cooking smoke can be seen at dawn. The climb takes two days.
              says: Someone's been buying up every looking glass in <town>, and taking them <here.way>. It's for calling up the dead.
              fact: Wrong about the cause. They are bait for the Heron.
              outcomes:
                - {when: The bride is found alive, now: 'The raft has been stripped of its mirrors. <avenger> lives with a bride among the feathers of the Heron''s back, and drops a ladder to the party at dusk.'}
                - {when: The Heron strikes the spike, now: 'A bloody stake floats among smashed mirrors. The Heron has shifted its ground, and here, where it used to stare, the water has begun to bulge.', news: One beat of the Heron's wings has unroofed <town>., effects: {dear: <town>}}
        - name: The man who is keeping still
          cast: {knight: person he, kin: resident}
          seen: A figure in mirror-bright armour stands knee deep, with one foot raised. A round shadow lies over him, and does not drift with the clouds.
          twists:
            - truth: The shadow is the cloud-high Heron's, which strikes at anything bright that moves. <knight> has held still for three days. His leg will fail <due>. Slowly thrown mud would save him, or a brighter thing flung far. He carries a physician's cure for <kin> of <kin.home>, and begs the party to take that first.
              says: <kin> sent a champion for medicine, and he's run off with the money.
              fact: False. He is <here.way>, under the Heron's eye.
              deadline: {days: 2, now: 'A bright helmet lies in a hole as round as a well. A sealed flask bobs beside it, labelled for <kin> of <kin.home>.', news: "A giant heron has taken a knight.", effects: {kill: <knight>}}
              outcomes:
                - {when: He is dulled and led away, now: 'One deep footprint remains. <knight> goes about in mud-caked armour, has delivered his cure to <kin>, and will stand any watch for the party.'}
                - {when: Only the cure is taken, now: 'The place is empty, but for a shining greave. <kin> is well again, and comes here to ask travellers how he looked at the last.', effects: {kill: <knight>}}
      encounters:
        - id: advancing-handfuls-mud
          who: lizardfolk
          number: 1d4
          doing: Advancing with handfuls of mud, to daub the party's metal before the great Heron sees it, by force if need be
          clues: ["A lost buckle, carefully wrapped in leaves", "A row of stumps that was further off a moment ago"]
        - id: hunting-eyes-shut
          who: giant toad
          number: 1d2
          doing: Hunting with eyes shut, lest the great Heron see their gold, and snapping at any sound
          clues: ["A broad trail that blunders into things", "A gulp, and a long, listening silence"]
        - id: hovering-travellers-heads
          who: will-o'-the-wisp
          doing: Hovering over travellers' heads and flashing, to draw the great Heron's beak
          clues: ["A deep, clean shaft, with a hat beside it", "A twinkle on the water, and all the frogs fall silent"]
      products:
        - name: heron down
          text: Nothing in <town> is ever polished. A cloak made from one wisp of down from <region> costs <price 40>. It sheds all water, and a wearer who keeps quite still is overlooked 4 times in 6.

  - name: the Wicker Fen
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate]
    text: The reeds and willows here weave themselves into the shape of whatever passes. Green deer stand in the shallows, and green otters, and boats, all hollow and all rooted. The fen has forgotten nothing that ever crossed it.
    custom: Whatever stays an hour in one spot is copied there by the next dawn, in its act and posture, so that any trail can be read like a frieze. Sleepers are used as frames, and must <save str> to get out. Nothing is woven on ground strewn with ashes.
    pieces:
      landmarks:
        - name: the Basket Leviathan
          centrepiece: true
          text: The willows here weave a copy of whatever passes. This one is of a six-winged dragon, nine hundred feet long, which came through before there were people.
          do: Walk in at the mouth. The reeds copied its insides too, and a day's study gives <attack +2> against dragons and serpents for a month.
        - name: the Osier Court
          text: A fugitive queen rested here with sixty followers, and the willows wove a likeness of each. Warblers nest in her crown. Behind her, one courtier is passing a small box to another.
          do: Following the box from figure to figure, an hour's wade, shows where it was sunk. It holds her seal, worth <coins 200>.
        - name: the Rush Armoury
          text: Fen people have hung tools from a row of stakes, and the reeds have woven copies beneath, green and tight. There are ladders, eel spears, a cradle and a whole cart.
          do: Anything left overnight is copied at a tenth of its weight. The copy works until it dries, three days later, and a blade cuts once.
        - name: the Woven Gale
          text: The reeds here weave the shape of whatever passes, and once caught a great storm. It stands across a mile of water in long, plaited curls, with wicker birds high up in it.
        - name: the Hermit's Thousand Mornings
          text: The reeds wove a hermit's likeness wherever she prayed. She kneels on every tussock in sight, a little more bent each time. The last figure is lying down, and holds her bones.
        - name: the Empty Weaving
          text: The reeds here copy whatever passes, and have woven a tall, many-jointed figure stooping over a pool. It is fresh each morning, in a slightly different pose. People have sat up to watch, and seen only the reeds moving.
          do: It is an unseen spirit, which comes to drink and harms nobody. Whoever drinks beside it at dawn sees invisible things until dusk.
      situations:
        - name: The green murder
          cast: {killer: resident, victim: person}
          seen: A patch of reeds has been scythed to the water many times. The new growth is already knee high, and shows four legs, close together.
          twists:
            - truth: The reeds weave copies of what happened here. After three days they show <killer> of <killer.home>, holding <victim> under the water. <killer.first> comes twice a week to mow them. Left for a week, they would show <victim.first> caught in a sunken trap, and <killer.first> pulling upward. But <killer.first> dares not wait, for fear of being hanged.
              says: <killer> goes <here.way> twice a week with a scythe, and never brings back a reed.
              fact: True. It is to hide a scene that looks like murder.
              outcomes:
                - {when: The reeds are left to tell it all, now: 'Two wicker figures stand in the shallows, one hauling the other upward. <killer> brings people to see them, and will go into any water for the party.', news: The reeds have cleared <killer> of a drowning.}
                - {when: It is shown half grown, now: 'A wicker figure strains to lift another from a sunken trap. It finished growing after the hanging, and the neighbours now take turns to mow it.', news: <killer> has been hanged for a drowning in the fen., effects: {kill: <killer>}}
        - name: The uprooted bride
          cast: {lover: person, model: resident}
          seen: A wicker figure sits in a punt, with its roots in a tub. A fowler is poling it slowly along, and talking to it.
          twists:
            - truth: <lover> dug up this likeness, woven by the reeds, of <model> of <model.home>, who refused <lover.him>. Years of talk have filled it, and it has begun to answer. It does not love <lover.him> either. It whispers to the party that it wants to be planted again, and offers to tell of everyone who has crossed the fen.
              says: <model> has been seen out boating <here.way>, on a night when the whole street swears otherwise.
              fact: False. It is a wicker copy, which has begun to speak.
              outcomes:
                - {when: She is planted again, now: 'A wicker figure stands rooted at a meeting of channels, and tells the party of all who have passed. <lover> poles by at a distance, and does not speak.'}
                - {when: The lover is made to hear her, now: '<lover> and a wicker figure work a ferry, as friends. She reads the channels from her tub, and no passenger of theirs is ever lost.'}
      encounters:
        - id: standing-among-dozen
          who: boar
          number: 1d2
          doing: Standing among a dozen wicker copies, and not to be told from them until too late
          clues: ["A woven beast, gored to pieces by a rival", "One of the green shapes is steaming"]
        - id: wearing-own-old
          who: ghost
          doing: Wearing its own wicker likeness as a body, and creaking towards home a yard at a time
          clues: ["A gap in a row of figures, with torn roots", "A basket creaking, in step with the party"]
        - id: sleeping-turns-moving
          who: poacher
          number: 1d3
          doing: Sleeping in turns and moving every half hour, so that the reeds cannot weave their likeness
          clues: ["A wicker figure with its face cut out", "Fresh ashes, scattered on the mud"]
      products:
        - name: fen withy
          text: Families in <town> keep wicker likenesses of their dead by the fire. A bundle of live withies from <region> costs <price 15>, and in an hour will weave a standing double of whoever holds it.

  - name: the Nether Shore
    tone: wondrous
    where: [marsh, swamp]
    climates: [temperate]
    text: The water here reflects another country. Where there are reeds above, there are vineyards below, and white towns, and an evening sun. Its people sometimes stop on their bridges and look down at the travellers in their marsh.
    custom: Anything lowered into still water without a ripple passes through; for a person it takes <check dex>. The way back is the same. Wind or rain shuts every pool, and each day below, a visitor must <save int> or forget which side is home.
    pieces:
      landmarks:
        - name: the Stair of Two Evenings
          centrepiece: true
          text: The water here reflects another country. A marble stair goes down into a pool that has never rippled, and comes out there, on a terrace with lemon trees. Two sentries, one a heap of moss and one in silver, stand sole to sole.
          do: Anyone may pass who leaves a companion as pledge. The town below has healers and markets, and gives gold for peat, frogs and iron, up to <coins 100> a month.
        - name: the Angling Bridge
          text: Fishing lines rise out of the water and stand straight up in the air, baited with cherries. In the other country that the water reflects, a row of children are lying on a bridge, angling for dragonflies.
          do: Tie on a note or a gift and tug. They send back fruit and gossip, and can see anything that is lurking within a mile, from underneath.
        - name: the Orchard Pool
          text: Dead stumps stand round a pool which shows them as pear trees in full bearing. Now and then a pear drops upward through the surface, hangs a moment, and falls back.
          do: Catching one takes <check dex>, one try each. It heals 1d6 <term hp>, and ever afterwards the eater dreams of that orchard.
        - name: the Burning Mere
          text: In the other country that this water reflects, a city is on fire, and has been for years. The glow lights the reeds from beneath. The surface is warm, and flakes of soot rise from it on calm nights.
        - name: the Duckweed Wall
          text: These pools reflect another country, whose people have sown a mile of weed to hide one part of it. Through the one gap can be seen the corner of a very large, chained door.
          do: It is their prison. If the weed is raked aside, the prisoners hold up jewels worth <coins 80> for a rope. All are murderers.
        - name: the Ferryman's Keel
          text: A boat's wet bottom moves about the open water, keel upward, with oars dipping into the air on both sides. It is a ferry in the country that the water reflects.
          do: It waits at a post each hour. Whoever grips the keel and drops a coin is towed across this hex in ten minutes.
      situations:
        - name: The lovers' pool
          cast: {lover: person, kin: resident}
          seen: A screen of blankets keeps the wind off one small pool. A youth lies beside it, palm to the surface, and another palm meets it from below.
          twists:
            - truth: Still water here opens on another country, but <lover> has a palsy, and cannot enter without a ripple. The beloved is a prisoner there, looking into a bucket. Steady hands could lower <lover.first> into the cell, or go down, break a chain and bring the prisoner up. <kin> of <kin.home> has sworn to drain the pool and end it.
              secret: The prisoner is the rightful heir below, and will be followed.
              says: There's a poor fool <here.way> in love with their own reflection. <kin> is at wits' end.
              fact: Half true. The face in the water is someone else's.
              outcomes:
                - {when: The prisoner is brought up, now: '<lover> shares a hut with a pale stranger who casts no reflection. They keep every puddle stirred, for spears have been seen gathering underneath.'}
                - {when: The lover is lowered through, now: 'Two faces look up from a small pool, as if into a bucket. They will pass on messages to the country below. <kin> keeps the blankets mended.'}
                - {when: The pool is drained, now: 'Blankets flap round a basin of cracked mud. <lover> goes from pool to pool with a shaking hand held out, and <kin> follows with food.'}
        - name: The drained field
          cast: {ditcher: person, town: settlement}
          seen: New ditches have dried ten acres. In the last puddle, a crowd of tiny, distant people are holding up their children.
          twists:
            - truth: These pools are the sky of another country below, and each one drained leaves a province in the dark. <ditcher> is making fields for the hungry of <town>, and takes care never to look down. Those below would pass up a harvest every year to have the water back, if someone went through to arrange it.
              says: They've won good land from the bog <here.way>, and no harm to anyone.
              fact: Half true. The land is good, and a province below has lost its sun.
              outcomes:
                - {when: The water is traded for a harvest, now: 'The ten acres are a mere again. Sheaves rise through it, butt first, and <ditcher> carts them to <town>. The party may go down as guests.', news: <town> is eating bread that came up out of a pool.}
                - {when: The draining is finished, now: 'Ten acres of barley stand where the pools were. It feeds <town>. At night <ditcher> hears digging under the field, coming upward.'}
      encounters:
        - id: wading-pool-pool
          who: pilgrim
          doing: Wading from pool to pool in summer silks, in search of one still enough to pass through to the country in the reflection
          clues: ["A coin with its lettering backwards", "Someone begging the wind to drop"]
        - id: grazing-both-sides
          who: kelpie
          doing: Grazing beside a pool, and offering a ride to the sunlit country reflected in it
          clues: ["Hoofprints that enter a puddle and do not come out", "A saddled horse in the reflection, with none above"]
        - id: sitting-tongue-through
          who: giant toad
          number: 1d2
          doing: Sitting with its tongue in a pool, taking doves from the town reflected there
          clues: ["White feathers, of no marsh bird", "A slender arrow, rising out of the water"]
      products:
        - name: nether wine
          text: <town> has no vines, yet drinks a golden wine fished out of <region>. A bottle costs <price 18>. Poured in a dish, it shows the room around as it is below, where every secret door stands open.

  - name: the Frozen Speech
    tone: wondrous
    where: [tundra, glacier]
    climates: [cold]
    text: It is so cold here that sounds freeze as they are made, and drop. The ground is shingled with them, clear and coloured, from the tick of a bunting to whole blue boulders of thunder. Whatever was said here in ten thousand years is lying where it fell.
    custom: Nothing makes a noise, so spoken spells fail and ambushers surprise 4 times in 6. Words must be caught, passed over and thawed in the mouth, which takes a round. A fire frees every sound beneath it at once, for <damage 1d6> and an encounter.
    pieces:
      landmarks:
        - name: the First Word
          centrepiece: true
          text: Sounds freeze solid here. The first word ever spoken stands on the plain, three hundred feet high and the colour of dawn.
          do: A day's work cuts one chip, and nobody can cut a second. Thawed in the mouth, it starts a birth, a spring or a stopped heart, and leaves the speaker mute for a month.
        - name: the Battle Shingle
          text: The noise of a battle froze here, and lies in a mile of red and black splinters. Trumpet calls lie among them like brass icicles. Towards the far side the pieces are small and pale, and are mostly the word "mother".
          do: An hour's search finds 1d4 whole war cries. Thrown on a fire or warmed in the hand, one sounds like a hundred charging men.
        - name: the Singer's Arch
          text: A woman once stood here and sang, turning slowly, and the song froze before it could fall. It springs across a chasm in one green, twisting span, with a gap near the end where she took breath.
          do: It bears one at a time; the gap takes <check dex>. Whoever crosses barefoot learns the song, which stills any beast for as long as it lasts.
        - name: the Wolves' Steeples
          text: Frozen howls, like thin grey spires, lean together on a rise, all pointing to where the moon was. The pack has added to them every winter. At sunrise they throw shadows a mile long.
        - name: the Roaring Spring
          text: A warm spring undercuts a bank of frozen sounds, and they thaw as they slip in. Within ten paces of it are mammoths, hail, laughter and dead languages. A step further there is nothing.
        - name: the Quarrel Cairns
          text: Two heaps of angry words, frozen as they were spoken, face each other across the ring of an old tent. Two sets of tracks lead away. Halfway along one of them lies a small, round, clear word, by itself.
          do: Thawed in the mouth, the small word is "Sorry". Spoken to an enemy, it ends one quarrel.
      situations:
        - name: The last message
          cast: {dead: person, kin: resident}
          seen: A frozen traveller sits against a sledge. In the lap, threaded on a bootlace in order, are thirty small beads of frozen speech.
          twists:
            - truth: <dead> strung these for <kin> of <kin.home>. They can be heard only once, and will thaw a day beyond the region unless packed in snow. The first twenty are a farewell. The last ten tell where <coins 200> is cached, and there is no telling from outside where one part ends.
              says: <kin> still waits for word from one who went <here.way>. There'll be none now.
              fact: False. The words are there, on a bootlace.
              outcomes:
                - {when: The beads are delivered whole, now: 'A cairn covers a traveller and a sledge. <kin> has heard the farewell, and keeps a fire and a dog team for those who carried it.'}
                - {when: The beads are thawed on the way, now: 'The frozen traveller holds a bare bootlace. <kin> has come as far as the sledge, and asks everyone who passes what the words were.'}
        - name: The word miners
          cast: {miner: person, town: settlement}
          seen: A shaft goes down through layers of frozen sounds. Beside it, packed in straw on a sledge, is a black, spiked sound as big as a calf.
          twists:
            - truth: <miner> digs up old music to thaw at feasts in <town>, and takes this for a great bass chorus, to be served <due>. It is the mating call of a huge white worm, which has waited under the ice ever since for an answer. A splinter, tasted, makes that plain. Wherever it is thawed, the ground will open in 1d6 days.
              secret: Thawed in an empty place, it brings up a white, blind, gentle thing, and leaves a tunnel to the deep earth.
              says: They're bringing a song from <here.way> for the feast at <town>, the finest ever dug.
              fact: Half true. It is a call, and will be answered.
              deadline: {days: 10, now: 'The shaft is abandoned. A ridge of heaved ground runs from it to <town>, where something white lies under the feast hall, calling and calling.', news: The feast hall of <town> has fallen into the ground., effects: {kill: <miner>}}
              outcomes:
                - {when: It is thawed in an empty place, now: 'A smooth tunnel goes down beside the shaft, into the deep earth. A white, blind thing lies in its mouth, and lets those who called it pass.'}
                - {when: It is buried again, now: 'The shaft is packed with snow. <miner> tastes a splinter of everything now, and gives the party a frozen war cry, to be thawed at need.'}
      encounters:
        - id: closing-run-snarls
          who: wolf
          number: 1d4
          doing: Closing in at a run, with their snarls freezing and dropping behind them like gravel
          clues: ["A scatter of small grey barks, with no frost on them", "A yelp rolls past from behind, still spinning"]
        - id: holding-mitten-greeting
          who: trapper
          doing: Holding out a frozen greeting in a mitten, the first word offered to anyone in a year
          clues: ["A hare's last cry, lying in an empty snare", "A warning, set upright on a stick"]
        - id: bellowing-clubs-spearheads
          who: frost giant
          doing: Bellowing, and gathering the frozen shouts to use as clubs
          clues: ["A huge blue shout, with a grip worn on it", "The ground jumps, in perfect silence"]
      products:
        - name: frozen shout
          text: The ice house of <town> holds lullabies, oaths and last words, brought from <region>. A scream or a thunderclap in a flask of snow costs <price 12>, keeps a week, and sounds a minute after it is tipped out.

  - name: the Hem
    tone: wondrous
    where: [tundra, glacier, pinewood]
    climates: [cold]
    text: The northern lights reach the ground here. They hang in folds a hundred miles high, and their lower edge drags over the snow with a sound like silk. Somebody is wearing them, and walks slowly to and fro all night.
    custom: Each night a fold sweeps the party's hex 3 times in 6. Those lying flat are only dusted with colour. Anyone upright must <save dex> or be gathered in, and dropped at dawn 1d3 hexes away, glowing like a candle for a week.
    pieces:
      landmarks:
        - name: the Snag
          centrepiece: true
          text: A spike of black iron rock has caught the hem of the northern lights, and holds it, even by day. The giantess who wears them has been walking round this spot for as long as there have been winters.
          do: Freeing the cloth takes <term force>, on a rope. She stoops to look, grants one request concerning weather, and walks on; the region's nights are dark thereafter.
        - name: the Fallen Sequin
          text: A disc of mirror-bright metal, ninety feet across, lies tilted in the snow, with a hole in the middle. It is a star, fallen from the gown of the northern lights.
          do: It still shows what it saw from up there. An hour's gazing maps the terrain for five hexes round; the gazer must <save con> or be snow-blind for a day.
        - name: the Ravelling
          text: One crimson thread, as thick as a wrist, hangs from the northern lights, and lies in loops over several acres. It is warm. Foxes and ptarmigan sleep side by side in the coils.
          do: Fifty feet can be cut off, and is weightless, luminous and stronger than chain. At a second cutting the giantess who wears the lights strikes, for <damage 3d6>.
        - name: the Swept Floor
          text: The northern lights are a giantess's gown. Here she turns, and its hem has polished a round mile of ground until it shines like a plate. Colours lie deep in it, and move a little when walked on.
        - name: the Stained Herd's Yard
          text: The deer that winter here are stained green and rose by the northern lights, and light the snow about them. Their cast antlers glimmer on all sides like a town seen from far off.
        - name: the Low Houses
          text: A deserted hamlet has been built entirely below knee height, with roofs of smooth slate and trenches for streets. The northern lights sweep the ground here, and carry off anything taller.
          do: The houses are dry, and nobody sleeping in one can be swept away. A loose slate glows like a candle for a week.
      situations:
        - name: The mender
          cast: {mender: person she, kin: resident}
          seen: A woman runs along beside the northern lights, where they touch the ground, with a whalebone needle as long as a spear, putting in a stitch wherever she can.
          twists:
            - truth: <mender> keeps the hem of the lights from fraying, as her mothers did. Through every rent comes the cold from behind the stars, and there is one now that she cannot close unless four people hold the edges, each with <check str>. She wants word taken to <kin> of <kin.home>, who should have had the needle next. Helpers feel no frost for a year.
              says: These bitter nights come from a witch <here.way>. She's been seen stabbing at the sky.
              fact: The wrong way round. <mender> is mending the hole.
              outcomes:
                - {when: The rent is closed, now: 'A long seam shows in the moving light. <mender> walks beside it at her ease, and will stitch a strip of it into a cloak, to glow in any dark.'}
                - {when: The needle is handed on, now: '<kin> runs beside the light with the whalebone needle, stitching badly. <mender> calls advice from a sledge. Small rents let through a cold that shatters iron.'}
        - name: The pocket
          cast: {child: person, town: settlement}
          seen: Small things lie in a line on the snow, as if dropped from a height. There is a mitten, a wooden horse, and a strip of bark with writing on it.
          twists:
            - truth: <child> of <town> was swept up by the northern lights last winter, and lodged in a deep fold, where it is warm and nobody gets hungry. Nine others are there, some from centuries ago. Anyone who is swept up on purpose can reach them with <thief climb>, and bring them down on a long rope. The oldest would rather stay.
              says: The lights are the souls of lost children. You can hear them <here.way>, calling.
              fact: Half true. The children are alive, in a fold.
              outcomes:
                - {when: The children are brought down, now: 'A rope hangs out of the night sky. <child> is home in <town>, with playmates who speak the tongues of other centuries, and remember where things stood.', news: Children have been fetched down out of the northern lights.}
                - {when: A line is left for those who stay, now: 'A basket comes down on a cord when the lights are low. The children in the fold send word of what they have seen, in return for toys.'}
      encounters:
        - id: kneeling-together-antlers
          who: reindeer
          number: 2d6
          doing: Kneeling all together with antlers laid back, a minute before the northern lights sweep the ground
          clues: ["Tufts of hair that glow green", "A long rustle, from one side of the sky"]
        - id: shining-violet-nose
          who: wolf
          number: 1d4
          doing: Stained a shining violet by the northern lights, unable to stalk anything, and desperate with hunger
          clues: ["Pawprints with a faint light in them", "A sunrise in the wrong place, moving at a trot"]
        - id: waiting-upright-laden
          who: nomad
          number: 1d6
          doing: Waiting upright on a laden sledge, to be swept up by the northern lights and spared a week's journey
          clues: ["Runner tracks that begin in the middle of nowhere", "Dogs being lashed down, and someone counting folds"]
      products:
        - name: hem thread
          text: Coats in <town> are edged with lint gathered in <region>, and people are known at night by their colours. A skein costs <price 25>. It unwinds for a thousand feet, and glows for a year.

  - name: the Great Bear's Bed
    tone: wondrous
    where: [tundra, pinewood]
    climates: [cold]
    text: The first bear went to sleep under this country, and all winter sleep is borrowed from her. The ground rises and falls a yard, four times an hour. Her dreams come up through the snow, and walk about.
    custom: Whoever lies down here must <save wis> or sleep 1d6 days, needing no food, taking no harm from cold and waking fully healed. Only honey on the lips rouses them sooner. Those who sleep sitting up are safe. Nothing here will touch a sleeper.
    pieces:
      landmarks:
        - name: the Breathing Cave
          centrepiece: true
          text: The first bear sleeps under this country, and her nostrils are two caves in a black, wet crag. Warm wind pours out of them for seven minutes, and then is drawn back in. A meadow of summer flowers sways to and fro before them.
          do: Whatever is whispered on the indrawn breath, she dreams, and it walks the region for a day. Pepper, smoke or steel brings a sneeze, for <damage 4d6>.
        - name: the Dreamed Salmon Run
          text: Salmon as long as boats swim by at head height, through the empty air, all going one way. They are a dream of the Great Bear, who sleeps under this country.
          do: One can be speared with <check dex>. It feeds six, and the eaters share her dreams that night, learning where every den within two hexes lies.
        - name: the Sleepers' Hollow
          text: Hundreds of creatures lie heaped in a warm dip, lynx and hare and adder together. There are people among them, in the clothes of many centuries, with moss on their blankets.
          do: They share the sleep of the Great Bear below, and honey on the lips wakes one. Any of the people can draw the nearest ruin as it was when new.
        - name: the Five Black Tors
          text: Five claws of the Great Bear, who sleeps under this country, stand in a row as high as masts. Behind each is a furrow half a mile long, from a night when she dreamed of digging.
        - name: the Brown Brake
          text: The soil has slipped from this slope, and bared the fur of the Great Bear who sleeps below, twice the height of a rider. It is warm at the roots, and shivers when a bird lands.
          do: A camp in the fur needs no fire. Lighting one makes her twitch, and all must <save dex> or take <damage 2d6>.
        - name: the Blueberry Noon
          text: An acre of one long-ago August stands in the snow, with berries as big as heads. The Great Bear, asleep below, is dreaming of her first summer. It fades when she turns over.
      situations:
        - name: The dreamed cub
          cast: {hunter: resident}
          seen: A cub as big as a haystack wanders in circles, crying. Snow falls through it. There is a spear wound in its side.
          twists:
            - truth: The Great Bear, asleep under this country, is dreaming of her murdered cub, and is near to waking. The cub's skull hangs over the door of <hunter> in <hunter.home>, an heirloom and the luck of the house. Given to the dream cub, it would quiet her for an age, and no bear would ever harm those who brought it.
              says: The ground's been shaking worse each year. It's a fire mountain coming up, <here.way>.
              fact: Wrong about the cause. The Great Bear is having a bad dream.
              outcomes:
                - {when: The skull is given to the cub, now: 'A cub as big as a haystack sleeps in the snow, unwounded, and is warm to lie against. No bear will harm the party. <hunter> has had no luck since.'}
                - {when: The skull stays over the door, now: 'The great cub has found the way to <hunter.home>, and cries outside one door all night. Here the ground heaves, and <hunter> has come to ask what else might serve.'}
        - name: The village put to bed
          cast: {watcher: person, town: settlement}
          seen: Thirty people lie in rows under reindeer hides. One gaunt figure sits upright among them, tied to a post, hugging a pot.
          twists:
            - truth: Sleepers here need no food, and only honey wakes them. These came to sleep out a famine, and <watcher> drew the lot to stay awake. That was six years ago. There is land for them now near <town>, but in the second winter <watcher.first> ate the honey, and has been too ashamed to go for more. It will take three pounds.
              says: A whole steading walked out into the snow <here.way> in the hungry year, and lay down and died.
              fact: Half true. They are asleep, and could be woken.
              outcomes:
                - {when: The sleepers are woken, now: 'Thirty hollows in the moss surround a post. The sleepers farm near <town>, and keep the party''s place at table. <watcher> has lain down at last, and asks for a year.', news: Thirty people who slept through the famine have taken land near <town>.}
                - {when: Another takes the watch, now: '<watcher> sleeps at the end of the row. A fresh sentinel sits at the post with a full pot, and will mind any sick or hunted person until called for.'}
      encounters:
        - id: treading-long-way
          who: bear
          doing: Treading a long way to lay a honeycomb before the sleeping Great Bear, and not to be delayed
          clues: ["Drops of honey, frozen on the snow", "Broad tracks, joining many others that go the same way"]
        - id: stalking-flint-spear
          who: ghost
          doing: Stalking with a flint spear, twelve feet tall and faceless, as the sleeping Great Bear dreams the first hunter
          clues: ["Bare footprints that fade as they are looked at", "The ground's breathing quickens"]
        - id: walking-fast-asleep
          who: trapper
          doing: Walking fast asleep in the Great Bear's dream, with a beard grown to the belt
          clues: ["Snowshoe tracks that go straight through a bush", "Slow footsteps, in time with the ground's breathing"]
      products:
        - name: bear's-bed wool
          text: The poor of <town> sleep through the worst month on pillows stuffed in <region>. One costs <price 30>. Whoever lays a head on it sleeps until shaken, and neither starves, freezes nor sickens further.

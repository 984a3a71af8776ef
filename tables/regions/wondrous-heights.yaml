regions:
  - name: the Stone Run
    tone: wondrous
    where: [hills, wooded-hills]
    climates: [temperate, cold]
    text: Boulders come home to these hills to spawn. They arrive from every field and wall in the world, worn and mossy, and labour uphill by night to the slopes where they were gravel. By day they lie still, each at the head of its groove.
    custom: Stones move from dusk to dawn, always upward. Anyone camped or walking uphill of one must <save dex> or take <damage 2d6>, once a night. The grooves behind them are safe, and a rider on top is carried a hex by morning.
    pieces:
      landmarks:
        - name: the Boulders' Leap
          centrepiece: true
          text: A cliff sixty feet high bars the way to the last summit. Hundreds of boulders, climbing home to spawn, crowd below it. At night they rock, gather themselves and jump, striking sparks, and those that fail go back to try again.
          do: Build a ramp for one that cannot make it, two days' work. It leaves a pebble, which once, when thrown, lands with its parent's weight, for <damage 6d6>.
        - name: the Gravel Redds
          text: Shallow scrapes cover a hilltop, where boulders have spawned. Each is full of wet, bright pebbles, and the parents lie round them, split open.
          do: An hour's sifting finds infant garnets worth <coins 60>. Every boulder within a mile turns after whoever carries them, until they leave the region.
        - name: the Returning Keystone
          text: A carved block is creeping uphill to spawn where it was quarried, with mortar still on its sides and half a crowned face on its front. A score of plainer blocks follow in order.
          cast: {ruin: dungeon}
          do: Its groove can be followed back to <ruin>, and ends at a gap in the wall which nobody there guards.
        - name: the Mason's Weir
          text: A funnel of oak piles was built across this valley to catch the boulders that climb by night to spawn. It has been burst through the middle. Dressed blocks that escaped are still climbing away, with the chisel marks healing.
        - name: the Stranded Grey
          text: A boulder as big as a church has wedged itself between two crags while climbing to spawn. Its nightly struggles have polished both to mirrors.
        - name: the Pebble Stair
          text: A dry gully ticks and rattles all day with young stones, newly spawned on the summits, going down to the world. They hop from ledge to ledge in thousands, still sharp at the corners.
      situations:
        - name: The widow and the headstone
          cast: {widow: person she, town: settlement}
          seen: A gravestone lies at the head of a narrow groove, with fresh flowers on it. An old woman has pitched a tent alongside.
          twists:
            - truth: Stones climb these hills to spawn. <widow> has followed her husband's from <town> for three years, and is too lame for the last slope. At the top it will split. She wants to be carried up to see it. Its young will each bear one letter of his name, and she will give her bearers one apiece.
              secret: Pebbles of one brood roll towards each other from any distance.
              says: Somebody's stealing gravestones from <town>, and dragging them off <here.way>.
              fact: False. They go by themselves, and <widow> went with one.
              outcomes:
                - {when: She is carried to the top, now: 'A gravestone lies split on the summit, among lettered pebbles. <widow> camps beside it, and knows the night path of every boulder on the hill.'}
                - {when: The stone is taken back to its grave, now: 'An empty groove ends short of the summit. In <town> a headstone strains at its chain each night, and <widow> sits with it, asking its pardon.'}
        - name: The chained millstone
          cast: {miller: person, town: settlement}
          seen: Four oxen are hauling a millstone downhill in chains. The ruts show that they gain a mile each day, and lose most of it each night.
          twists:
            - truth: It is the only millstone of <town>, and is crawling uphill to spawn, which will crack it. <miller>'s oxen are nearly dead. A spent boulder from the summit would grind as well, but takes two days to bring down, past the other climbing stones.
              says: There's no flour in <town>. The miller's run off <here.way>, and took the very stone.
              fact: The wrong way round. The stone ran, and <miller> is fetching it.
              outcomes:
                - {when: A spent boulder is brought down, now: 'The old millstone lies cracked on the hilltop, among pebbles with holes through them. <miller> grinds again in <town>, and lends the party four oxen at need.', news: The mill at <town> is turning again.}
                - {when: The millstone is dragged home, now: 'Deep ruts run downhill past the bones of two oxen. In <town> the chained stone turns by itself all night, and <miller> dares not sleep.'}
      encounters:
        - id: standing-astride-gully
          who: hill giant
          doing: Standing astride a gully, still as a bear at a ford, and catching boulders as they leap
          clues: ["A heap of stone shells, sucked clean of crystal", "A smack like a quarry blast, and a grunt of content"]
        - id: reading-moss-scratches
          who: dwarf
          number: 1d4
          doing: Reading the moss and scratches on new arrivals, for news of distant mines
          clues: ["A boulder with a rune of greeting chalked on it", "Small hammers tapping, with pauses to listen"]
        - id: crawling-uphill-rest
          who: animated statue
          doing: Crawling uphill among the migrating boulders, face down, and fighting anyone who stands above it
          clues: ["A groove with handprints on both sides", "A marble finger, freshly broken off"]
      products:
        - name: homing pebble
          text: Walls in <town> are chained down. A pebble of ripe age costs <price 8>; set on any floor at night, it creeps towards <region>, and always finds the way that leads up and out.

  - name: the Lightness
    tone: wondrous
    where: [hills, wooded-hills]
    climates: [temperate, tropical]
    text: Weight runs off these hills like water, and collects in the valleys. On the tops a child can lift an ox, and fallen leaves take a week to land. In the bottoms the grass lies flat and streams run as slow as lead.
    custom: On a crest, leaps go ten times as far and falls do no harm, but whoever lands a blow must <save dex> or sail thirty feet. In a valley bottom, loads count double and a stumble costs <damage 1d6>. The paths keep halfway up.
    pieces:
      landmarks:
        - name: the Lifted Summit
          centrepiece: true
          text: The top of the highest hill has lost all its weight, and hangs two hundred feet above its stump, held by a few long roots. A spring on its underside sends up a slow string of silver globes.
          do: A good jump reaches it, with <check dex>; a miss goes on upward unless roped. Each stone brought from there cancels its own weight in a pack.
        - name: the Sump of Burdens
          text: Weight runs off these hills like water, and ends in this round black pit. Light bends at its rim. A feather lies at the edge, sunk four inches into the rock.
          do: A flask filled here on a pole weighs a ton when uncorked. It will hold any door or sink any boat. Filling it takes <check str>.
        - name: the Ridge of the Unburdened
          text: Almost nothing has weight on this crest. Very old people live here in huts of paper, with their sticks thrown away. They go from door to door in long, slow bounds. None of them can ever go down again.
          do: They have watched the whole country for years. For news of a grandchild, they point out every lair within two hexes.
        - name: the Unfallen Rain
          text: The drops of many showers hang over a saddle between two hills, too light to land. Walkers leave tunnels of their own shape. Small birds fly along these, drinking.
        - name: the Thread Poplars
          text: Trees no thicker than a finger rise six hundred feet from a weightless knoll, and end in a haze of leaves. At the foot of the slope, where the weight collects, their seedlings lie flat.
        - name: the Flattened Tower
          text: A keep once stood in this valley, where the weight that drains off the hills collects. Battlements, stairs and hall are pressed into one dark, banded stone, four feet high and as smooth as agate.
      situations:
        - name: The weight dam
          cast: {builder: person, town: settlement}
          seen: A wall of lead and clay closes a high gully. Behind it the air looks thick, and the bushes are pressed to the ground.
          twists:
            - truth: Weight flows here like water. <builder> has dammed it off one slope, so that a brittle-boned daughter can run. Nine years' worth now stands behind the wall, which will give way <due>, above <town>. Twenty bucketfuls carried to the next valley would ease it. Each takes two strong people.
              says: Things keep falling off shelves in <town>, and the bread won't rise. It's a witch <here.way>.
              fact: Wrong about the cause. A dam of weight is leaking.
              deadline: {days: 12, now: 'The lead wall is down, and a strip of country is pressed as flat as slate. <builder> carries a daughter about on a pillow, and asks the way to higher ground.', news: 'A great weight has rolled through <town>, and crushed the granaries.', effects: {dear: <town>}}
              outcomes:
                - {when: The weight is carried off, now: 'A girl runs in long bounds above a sound lead wall. <builder> bails it daily, and gives the party a corked flask that weighs a ton when opened.'}
                - {when: The family is moved to a crest, now: 'The dam drains through a straw, and the gully is safe. <builder> and a daughter keep a paper house on the ridge, with a hammock for the wounded.'}
        - name: The hanging funeral
          cast: {kin: resident, prize: valuable}
          seen: A shrouded body floats level, a hundred feet over a hilltop. Higher up are others, smaller and smaller, like a stair.
          twists:
            - truth: The dead are let go here, on the weightless hilltops, and rise until they are stars. This one has stuck, for it holds <prize>, stolen from <kin> of <kin.home>. Prising the thing loose sends the body up at once, and the climber too unless tethered. Until returned, the thing grows a pound heavier each day.
              says: They gave a dead man to the sky <here.way>, and the sky won't have him.
              fact: True. He is weighed down by what he stole from <kin>.
              outcomes:
                - {when: The thing is returned, now: 'The stair of the dead rises unbroken from the hilltop. <kin> comes on clear nights to watch one new star, which brightens over the party when they are lost.'}
                - {when: The body is freed and the thing kept, now: 'The shrouded body has gone up out of sight. What it stole from <kin> gains a pound a day, and its old tether points to whoever has it.'}
      encounters:
        - id: coming-crest-long
          who: boar
          number: 1d2
          doing: Coming over a weightless crest in one long bound, tusks first
          clues: ["Sets of four hoofprints, fifty yards apart", "A clod of earth, still rising"]
        - id: dancing-alone-summit
          who: ogre
          doing: Dancing alone on a weightless summit, free for once of its own bulk, and killing to keep the place
          clues: ["Huge footprints that grow fainter as they climb", "A deep humming, which rises and falls by thirty feet"]
        - id: creeping-along-valley
          who: troll
          doing: Creeping along a valley bottom, squashed by the weight there to a yard high, and immensely strong
          clues: ["A broad, smooth trough, with knuckle marks", "Laboured breathing, close to the ground"]
      products:
        - name: crest stone
          text: Porters in <town> carry loads as big as haystacks, with a stone from <region> tied on top. One costs <price 30>, and lifts fifty pounds. It soaks up weight again over a month.

  - name: the Unfinished Hills
    tone: wondrous
    where: [hills, wooded-hills]
    climates: [temperate, cold]
    text: Whoever made the world left off here. The hills are roughed out in grey clay, with thumb marks on them, and colour has been laid on only in patches. Some of the birds have not yet been given songs.
    custom: Anything grey is still soft. An hour's modelling and <check dex> makes a real, simple thing of it, such as a bridge, a spring or a hare; failure makes one that is wrong. Whoever sleeps on bare clay must <save con> or wake with a face smoothed blank for 1d6 days.
    pieces:
      landmarks:
        - name: the Maker's Bench
          centrepiece: true
          text: The world's maker left off work at this slab, a mile long, which rests across two hills. On it lie a wire, a wooden knife and a bowl of water as wide as a lake. Something tall stands under a cloth, which is still damp.
          do: Water from the bowl softens flesh for an hour, so that a limb or face can be remade. Under the cloth is an unfinished god. Whoever looks must <save int> or stay a day, keeping it damp.
        - name: the Colour Pots
          text: Seven craters brim with the paints of the world's maker. Kingfishers come to dip in the blue.
          do: Whatever is painted from a pot takes on its nature for a day. Red burns, green grows, blue flows and black cannot be seen. A flask holds one use, and keeps for a week.
        - name: the Row of Attempts
          text: Nineteen clay horses stand along a ridge, trials left by the world's maker. The first has six legs and the ninth has wings. The last is any horse, and beside it is a twentieth, better, that was never woken.
          do: Breathing into one's nostrils wakes it as a faithful mount, and costs the breather 1d6 <term hp> for as long as it lives.
        - name: the Chalked Valley
          text: The world's maker marked out a valley here in blue lines, and never dug it. It is level ground, with a cross for each tree. Mist already gathers there in the evenings, at the depth intended.
        - name: the Heap of Spare Wings
          text: Wings of every size, left over from the making of the world, lie stacked in pairs, feathered, leathern and clear. There are a great many of one pattern, about right for a person's shoulders.
          do: A pair pressed to bare shoulders takes hold, and gives one hour's flight before crumbling to clay. Nobody's back will take a second.
        - name: the Bare Patch of Sky
          text: The world's maker never finished the sky above this hill. The blue gives out in a few broad strokes, on bare linen. At night there are small pencilled rings where stars were to go.
      situations:
        - name: The grey family
          cast: {model: resident}
          seen: Five clay people sit round a heap of clay flames. Four have no features. The fifth has half a face, very well done.
          twists:
            - truth: The world's maker left this people unfinished, and they are modelling each other from glimpses of travellers. The half face is that of <model> of <model.home>, who ran away too soon. They beg by signs for sitters. Whoever sits for a day gains a double, who knows nothing, fears nothing and wants to see the world.
              says: Things <here.way> tried to steal the face off <model>, who only just got away.
              fact: Half true. They wanted to copy it.
              outcomes:
                - {when: They are given sitters, now: 'Five finished people sit round the clay fire, wearing borrowed faces. They are making up a language, and will walk into any danger to see what it is.'}
                - {when: The half face is smoothed away, now: Five blank figures sit with their backs to the path. They have begun to copy wolves instead. <model> sleeps soundly again.}
        - name: The apprentice's corner
          cast: {potter: person, town: settlement}
          seen: One acre is finished to the last grass blade, though the flowers are of no known kind. A potter lies face down in it, painting a beetle.
          twists:
            - truth: <potter> of <town> has spent twenty years modelling this acre from the world's leftover clay, and is going blind. Everything in it lives. Nothing in it dies, since <potter.first> could not bear to put that in, and the beetles have begun to spread. A bird modelled to eat them, with <check dex>, would bring death to the whole acre.
              says: There's a gold beetle in the barley that you can't kill with a hammer. They're coming from <here.way>.
              fact: True. <potter> made them, and left out death.
              outcomes:
                - {when: A thing is made to eat the beetles, now: 'A clay-coloured bird patrols the finished acre, where petals now fall. <potter>, quite blind, has learnt the smell of autumn, and will model any small creature to order.', news: Some new bird is taking the gold beetles.}
                - {when: The acre is walled in, now: 'A glazed wall rings one acre, filled to the brim with living gold beetles. <potter> feels along it daily for cracks. Nothing dropped inside can die.'}
      encounters:
        - id: circling-silence-grey
          who: wolf
          number: 1d4
          doing: Circling in silence, unfinished things of grey clay, and listening hard for a voice to copy
          clues: ["Pawprints with no toes", "Someone's cough, repeated from several sides"]
        - id: pressing-fourth-head
          who: chimera
          doing: Pressing a fourth head on to its shoulder, and looking for a better one
          clues: ["A row of clay beasts, each with a part pulled off", "Tracks of three animals, in a single line"]
        - id: carrying-water-keep
          who: pilgrim
          number: 1d6
          doing: Carrying water to keep the unfinished clay hills moist, until the world's maker returns
          clues: ["Wet sacking, pegged over a knoll", "A chain of buckets clanking, and a work hymn"]
      products:
        - name: first clay
          text: In <town> a lump from <region> is kept under a wet cloth in every house. One costs <price 30>. Pressed into any broken thing, from a sword to a shin, it becomes the missing part.

  - name: the Old Moons
    tone: wondrous
    where: [hills, wooded-hills]
    climates: [temperate]
    text: Each month's moon, when it has worn thin, is put down here. They lie among the hills in thousands, curved and white and as long as ships, the oldest sunk under turf. It is never quite dark, and every puddle has a tide.
    custom: Nights are bright enough to travel by. Whoever sleeps where moonlight from the ground can touch them must <save wis> or wane, losing a tenth of their height and 1 <term hp> nightly until they leave. They wax again as slowly. A thick tent prevents it.
    pieces:
      landmarks:
        - name: the Moon That Was Never Used
          centrepiece: true
          text: Among the worn-out moons that are laid in these hills, one is full. It rests in a ring of hills, half a mile high, with straw packed round its base and not a mark on its face. Moths cover the windward side like fur.
          do: It weighs almost nothing, and twenty people could roll it. One flake can be prised off. It sheds true moonlight, changing werewolves and showing hidden writing.
        - name: the Latest Paring
          text: Last month's moon lies across a hillside on a swathe of crushed bracken, thin as a scythe and too bright to look at. It ticks as it cools.
          do: Its polished inner curve shows whatever it shone on. Name a place and a night last month, and watch from above. Touching the edge costs <damage 1d6>.
        - name: the Climbing Pool
          text: A tarn has left its bed to follow a fallen crescent moon, lodged on the crag above. It stands up the slope in a long, trembling tongue, with trout in it.
          do: Twice a day it ebbs back, for an hour. Between times its bed is bare, and a search of the ooze finds <coins 90> in offerings.
        - name: the Red Harvest Rind
          text: Among the fallen crescent moons lies one the colour of rust, with a bite out of it. The marks of the teeth are each a yard across. It has been chained to the ground.
        - name: the Hares' Landing
          text: A worn ramp of turf leads down from the tip of a fallen moon. Silver hares sit all over the slope below, one from every moon that has been laid here, looking up.
        - name: the First Moon's Barrow
          text: A landslip has bared the first moon, beneath all those that have been laid here since. It is small, chipped out of flint, and still faintly shining.
      situations:
        - name: The wedding month
          cast: {digger: person, spouse: resident}
          seen: A trench has been dug down through layer on layer of fallen moons, each tagged with a date. A shrunken figure is still digging.
          twists:
            - truth: <digger> is looking for the moon under which <spouse> of <spouse.home> last loved <digger.him>. A piece of it in the room will bring that love back. The moonlight has shrunk <digger.first> to three feet. The right moon is one day's digging further, for four strong people.
              says: <spouse> was deserted for a silver mine <here.way>, years ago.
              fact: False. <digger> is digging there for love.
              outcomes:
                - {when: The right moon is dug out, now: 'The trench is empty. <digger>, three feet tall, lives with <spouse> behind closed shutters, by the light of one shard. Other chips lie about, and each rekindles an old love.'}
                - {when: The digger is brought away, now: 'Hares live in the trench, among the dated tags. <digger> is waxing again in a thick tent, and can find the moon of any month that is named.'}
        - name: The porter's sledge
          cast: {porter: person, town: settlement}
          seen: A sledge a hundred feet long stands loaded with a crescent moon. Between the shafts lies a tall, grey figure with a bundle of thorns and a dog.
          twists:
            - truth: <porter> fetches the old moon down each month, and has broken a leg. If the old is not cleared, the new rises beside it <due>, and the wells of <town> are already slopping over. The dog knows the way up. The work takes one night and <check str> from each helper, who sees the whole country from above.
              secret: <porter.first> took the job for one night, centuries ago. Whoever agrees to a second night has it for good.
              says: I saw two moons over the hills <here.way>. It means a war.
              fact: The sight was real. It means that the porter is hurt.
              deadline: {days: 9, now: '<porter> limps beside a sledge, a month behind with the work. Two moons stand over the hills, and every stream runs uphill for an hour at midnight.', news: 'There are two moons, and the wells of <town> have flooded its cellars.', effects: {dear: <town>}}
              outcomes:
                - {when: The old moon is fetched down, now: 'Sledge tracks run up a hillside and on into the air. <porter> walks with a stick now, and will set the party down on any hilltop at the month''s end.'}
                - {when: Someone takes over the sledge, now: 'A new porter goes up with the dog each month. <porter> sits on the grass with the thorns untied, ageing a year a day, and tells what the world looked like.'}
      encounters:
        - id: sitting-half-changed
          who: werewolf
          doing: Sitting half changed among the fallen moons, the only place where it can be both wolf and human, and think clearly
          clues: ["A trail of one boot and one paw", "A low voice, reciting a family's names"]
        - id: going-moon-moon
          who: wolf
          number: 1d4
          doing: Keeping vigil round the fallen moon of their birth, and letting nothing near it
          clues: ["A ring of haunch marks round a white horn", "Howling, low and close to the ground"]
        - id: sawing-bow-stave
          who: elf
          number: 1d4
          doing: Sawing a bow stave from a moon of a good year, and wanting no witnesses
          clues: ["Shining dust on the leaves", "A thin note, like a wet finger on glass"]
      products:
        - name: moon rind
          text: The streets of <town> are lit by white shards from <region>. A piece costs <price 20>, and gives a candle's light with no heat or smoke. It goes dark for three nights in every month.

  - name: the Parley
    tone: wondrous
    where: [mountains, hills]
    climates: [temperate, cold]
    text: The summits here are talking. A word takes about a day, and is felt in the knees before it is heard. They have been discussing one question since before there were people, and have lately begun to mention them.
    custom: Each day's word comes to its stress at one hour, rolled on 1d12. Pebbles dance for ten minutes beforehand. Anyone then on a slope or under one must <save dex> or take <damage 2d6>. A shout from any top is an interruption, and is answered at once.
    pieces:
      landmarks:
        - name: the Speaker's Cwm
          centrepiece: true
          text: Seven talking summits lean in round a hollow of ringing rock. Each has a cave for a mouth, and speaks one word a day. In the middle is a seat of human size.
          do: Whoever sits and holds one sung question from dawn to dusk, with <check con>, is answered truly, a word a day. The summits know all that lies underground.
        - name: the Listeners' Gallery
          text: A long, low house is bolted to a ledge, with bowls of water on every sill. The summits are talking, a word a day, and its people read the ripples and write. The book was begun by their great-grandparents.
          cast: {deep: dungeon}
          do: For a day's watching at the bowls, they show where <deep> is spoken of as a wound, with its depth and number of ways in.
        - name: the Stammering Scree
          text: The summits here talk in tremors, and one has been stuck on a syllable for a century. Its stones hop in place, all together, once a second, and have worn each other as round as eggs.
          do: Digging out the boulder wedged in the cave above takes a day. The word comes out whole, and no rockfall in the region touches the diggers afterwards.
        - name: the Peak That Was Answered
          text: The summits here talk in tremors, and one was shouted down. It lies round its own stump in pieces as big as villages. The others leave a pause, every seventh day, where it used to speak.
        - name: the Young Cone
          text: A smooth black hill smokes and mutters. It is the youngest of the talking summits, and the only one quick enough for human ears.
          do: An hour's listening gives warning of the next rockfall, and the party is safe from falling stone for a day.
        - name: the Sand Script
          text: Fine grey sand covers a level slab an acre wide. The summits talk in tremors, and each day's word shakes it into a new figure of rings and petals.
      situations:
        - name: The disputed verb
          cast: {scribe: person, town: settlement}
          seen: A scribe in felt slippers is hurrying downhill with a stolen page, stopping often to lay a cheek on the ground.
          twists:
            - truth: The summits talk in tremors, and <scribe> has heard them say that they will bury <town>, but not when. <scribe.first> means to empty the town to be safe, and it would never recover. The summits answer a question sung from dawn to dusk, which takes <check con>.
              secret: They mean to cover it gently, in nine thousand years.
              says: The heights <here.way> have said the name of <town>. My cousin's selling up.
              fact: Half true. They said it, but are in no hurry.
              outcomes:
                - {when: The question is put to the summits, now: '<scribe> is copying a fair page for <town>, which is to be buried, tenderly, in nine thousand years. <scribe.first> will read any tremor for the party.', news: The heights mean <town> no harm in our time.}
                - {when: The scribe is sent back unheard, now: '<scribe> lies with one cheek to the ground, barred from the listeners'' house and sure of the worst. A few families from <town> camp here, and buy any news of rockfalls.'}
        - name: The stopped mouth
          cast: {miner: person, town: settlement}
          seen: A great cave has been walled up with fresh masonry, leaving a small door. The ground above is swollen, and dust jets from the joints.
          twists:
            - truth: <miner> gagged this talking summit in order to mine its throat, which is lined with silver, and all <town> has shares. It has been trying to speak for a year, and the others are waiting. Each day inside yields <coins 80>, with 1 chance in 6 that the wall goes, for <damage 6d6>. Two days' work, from the top down, would open the wall safely.
              says: The heights <here.way> have been silent all year. I think they've made up their minds.
              fact: False. One has been gagged by <miner>.
              outcomes:
                - {when: The wall is opened from the top, now: 'The cave breathes out a long, warm vowel, and silver dust settles on the grass. No stone of this summit will fall on the party. <miner> is ruined.', news: 'The silent summit has spoken, and shares in its silver are worthless.'}
                - {when: The mining goes on until the wall bursts, now: 'Masonry lies scattered for a mile before a roaring cave. The summit is saying one word over and over, and it is the name of <town>.', news: 'The silver mine has blown out, with its owner inside.', effects: {kill: <miner>}}
      encounters:
        - id: carrying-whisper-summit
          who: hill giant
          doing: Carrying a whisper from one talking summit to another, in cupped hands, and unable to fight without dropping it
          clues: ["Long strides, taken with great care", "A hum that makes the eyes water, coming nearer"]
        - id: lying-row-heads
          who: dwarf
          number: 1d4
          doing: Lying in a row with heads against the rock, weeping at what the summits are saying
          clues: ["Helmets, set down neatly by the path", "A deep murmur of agreement"]
        - id: circling-slope-about
          who: griffin
          doing: Circling a slope that is about to speak, to pick up whatever is shaken off
          clues: ["A goat's carcass on fresh rubble, opened by a beak", "Wings overhead, and grit beginning to skip"]
      products:
        - name: listener's bowl
          text: People in <town> speak slowly and never interrupt. They sell shallow bowls of stone from <region>, at <price 25>. Filled and set down, one ripples at any footfall within a hundred feet, through solid rock.

regions:
  - name: the Mother Wells
    tone: plain
    where: [desert, scrub, grassland, hills, farmland, oasis]
    climates: [arid]
    text: Lines of ring-shaped mounds cross this waste, as straight as stitching. Each is the mouth of a shaft, and under each line a hand-dug stream runs twenty miles in the dark to one garden. The diggers who keep them clear go to work in their shrouds.
    custom: Sixty feet of rope reaches water in any hex. Anyone may drink, but nobody may wash. The tunnels can be waded in single file, cool and unseen, at half pace; each day, 1 in 6, the leader meets bad air and must <save con> or faint.
    pieces:
      landmarks:
        - name: the First Shaft
          centrepiece: true
          text: Six lines of mounds meet at a well so deep that its windlass has a second windlass on a ledge halfway down. The bucket comes up a quarter of an hour after it is called for. The names of the dead diggers spiral down the wall.
          cast: {town: settlement}
          do: At the bottom a notched stone parts the water among six channels. The notch for <town> has been filed a finger wider, and the other five owners would each give <coins 30> to know it.
        - name: the Sinking Bowl
          text: An old man sits where the water comes to daylight, watching a pierced copper bowl float in a basin. Each time that it sinks he moves a pebble, and a boy runs to turn the stream into another field.
          do: He times each field's share of the water, and misses nothing. It runs muddy when anyone wades the tunnel, so he can say on what day and hour they passed.
        - name: the Missed Meeting
          text: Two rows of shaft mounds, marking tunnels that were meant to meet, approach from opposite horizons. They pass each other by ten paces, and go on for a mile. The gardens at the end never got their water.
          do: Six days' digging would join them, if <check int> gives the line. Those who did it would own a twelfth of the water, and could sell the right for <coins 60>.
        - name: the Summer Room
          text: Ninety steps lead down to a vault with carpets on either side of the stream. A whole hamlet sleeps here through the afternoons, while blind white fish nibble at the melons put in to cool.
        - name: the Green Stitch
          text: The crown of a fig tree sticks out of one shaft, in a line of wells that has long been dry.
          do: Its roots have found a seep, forty feet down. Climbing down the trunk takes <check dex>, and gives a day's water for six and a hidden camp.
        - name: the Hoop Kiln
          text: Oval rings of baked clay, for lining the water tunnels, are stacked here in thousands. Each is exactly the size of a crouching man. Children are passed through one at twelve, and the small ones are sent underground.
      situations:
        - name: The slack rope
          cast: {digger: person he kin, winder: person she kin}
          seen: A girl sits at a windlass with the rope hanging loose. She lets down a loaf, and presently draws it up again.
          twists:
            - truth: A fall has shut her father, <digger>, in a length of tunnel, and the water is rising behind it. It will reach the roof <due>. Digging from below would loose it all on the rescuers, who must <save con> or take <damage 2d6>. Breaking the wall upstream is safe, but sends the stream into a cavern for good. <winder.first> knows both ways, but the gardeners have told her to speak only of digging.
              says: The water has dropped to a thread <here.way>, and the digger hasn't come home.
              fact: True. He is behind the fall.
              deadline: {days: 2, now: "The stream has cleared itself, and the shaft is capped as the grave of <digger>. His daughter, <winder.first>, goes down in his place, and needs someone at the windlass.", effects: {kill: <digger>}}
              outcomes:
                - when: The fall is dug through
                  now: The gardens are green, and <digger> is back at work. He has given the party a knotted cord that maps every tunnel in the region.
                - when: The stream is turned into the cavern
                  now: <digger> is alive, and the gardens are dust. He and his daughter need ropes and helpers to dam the stream in the cavern and turn it back.
        - name: The bride of the channel
          cast: {widow: person she, suitor: person he}
          seen: A woman in wedding clothes sits with her feet in a tunnel mouth. A man with a laden donkey waits a little way off.
          twists:
            - truth: When the flow dwindled, the hamlet dedicated <widow> to the stream as its bride, and pays her in wheat to stay. It rose that same week. She now wants to leave with <suitor>, and nobody will let her. In truth he cleared a blockage that week, while stealing clay hoops from the lining, and cannot say so without losing a hand. The unlined stretch is sagging.
              says: There's a woman <here.way> who is married to a stream, and it has never run better.
              fact: True, though the wedding was not the cause.
              outcomes:
                - when: The cause is shown and the lining made good
                  now: <widow> and <suitor> keep the tunnel together, as his sentence. They will pass the party along it at any hour, and ask no questions.
                - when: The pair are helped to run away
                  now: The tunnel has fallen in, and the hamlet blames its runaway bride. People carry water four miles, and beg for help with the digging.
      encounters:
        - {who: bandit, id: wet-to-the-thighs, number: 1d6, doing: "Climbing out of a shaft behind the party, wet to the thighs", clues: ["Damp footprints, a day from any pool", "Doves bursting from one shaft after another"]}
        - {who: giant scorpion, id: in-the-shaft-mouth, number: 1, doing: "Wedged in the cool of a shaft, with a digger waiting below", clues: ["A windlass rope, snipped clean", "A hoarse call for help, from underground"]}
        - {who: wild camel, id: smelling-the-shaft, number: 1d6, doing: Kneeling round a shaft and roaring at the smell of water, clues: ["A mound trampled flat", "A leather bucket, chewed to rags"]}
      products:
        - name: digger's lamp
          text: The cellars of <town> were dug by people from <region>, and more of them connect than their owners know. A digger's lamp costs <price 3>, and sinks to a blue bead a full turn before the air turns deadly.

  - name: the Printed Ground
    tone: plain
    where: [scrub, desert, grassland, woods, salt-flat]
    climates: [arid]
    text: The dust here is as fine as flour, and no wind reaches it. A footprint lasts for years. The herders read the ground before they can talk, know everyone by the sole, and have neither doors nor a word for a secret.
    custom: A stranger is asked to walk ten paces barefoot, and is known ever after. Any herder can tell who has crossed a hex, when, and carrying what. To sweep out one's tracks, or to ride in another's, is taken as a confession.
    pieces:
      landmarks:
        - name: the Floor of Witness
          centrepiece: true
          text: An acre of raked dust lies inside a thorn hedge, with plank walks above it. Both sides of a quarrel cross it while telling their stories. Three old women follow on the planks, looking down, and judge the truth by the footprints alone.
          do: They will read anyone who is brought. The stride shows the sentence at which the walker lied, unless the walker can <save int>; it also shows old wounds and hidden loads.
        - name: the Covered Steps
          text: Hundreds of upturned bowls dot a slope. Under each is the last footprint of somebody's dead. Families come to lift the rim and look.
          cast: {who: resident}
          do: One bowl is tended for a son lost twelve years ago. His mother has seen the same crooked toe, grown, on the road to <who.home>, and begs the party to look. He was stolen, and is now a servant of <who>.
        - name: the Unread Track
          text: A line of prints crosses the plain, fenced on both sides with little sticks. They have a long scrape beside them. No herder has been able to say what made them.
          cast: {den: lair}
          do: It was made by <den.a>, dragging a dead goat on a hide. Whoever follows it to <den.place> and brings back the answer is taught to track, with <term advantage> on any soft ground.
        - name: the Courting Rocks
          text: A chain of bare boulders, each a long jump from the next, leads from one camp to another. Their tops are polished. Lovers cross by them, so as to leave no footprints.
          do: Crossing takes <check dex>, and breaks the party's trail for any tracker. It is the one way to hide tracks that the herders allow.
        - name: the Day of the Raid
          text: Half a mile of trampled ground has been left untouched for sixty years. A guide walks along the edge with a long cane, pointing out where her grandfather turned and stood.
        - name: the School Bank
          text: A teacher makes the tracks of lizard, hare and lame goat with her knuckles along a shelf of dust. Her pupils name each, and say how old it is.
          do: For a day's food she reads the ground for the party, and names the last creature that passed within a mile.
      situations:
        - name: The dead man's walk
          cast: {reader: person she, wearer: person he}
          seen: A woman crouches over a line of sandal prints, shading them with her shawl. She has followed them so long that her lips have split.
          twists:
            - truth: They are the sandals and the limp of the husband of <reader>, who died in the wars. <wearer> nursed him, and promised to keep the death from her. For a year <wearer.first> has walked the edge of her pasture and left gifts. She knew from the first step, and wants to learn how her husband died, but the man runs whenever she comes near.
              says: <reader> has a husband <here.way> who leaves tracks and never comes home.
              fact: Half true. Another man is making them.
              outcomes:
                - when: The two are brought together
                  now: <reader> has heard how her husband died. <wearer> herds for her. <wearer.first> can copy any gait well enough to fool a stranger, and will teach it.
                - when: He is told to stop, and leaves
                  now: The sandals stand side by side where the track ends. <reader> will trail anything for the party, if they will then help her to follow him beyond the dust.
        - name: The first rain in years
          cast: {accused: person he, reader: person she}
          seen: People are stretching cloaks and tent cloths over a strip of ground, and looking at a cloud. A bound man is begging them to hurry.
          twists:
            - truth: <accused> was found beside a dead trader, and only the tracks can clear him. The storm will break <due>. <reader>, the one judge whom both sides trust, is a day away and too old to walk. The prints show that the trader was thrown by his own mule, and that his nephew watched him die; the nephew, who inherits, is tying the cloths badly so that the rain will get in.
              says: Rain is coming <here.way>, and will wash out the tracks of a killing.
              fact: True, except that it was a fall from a mule.
              deadline: {days: 3, now: "The ground is blank, and covered in small flowers. <accused> has been turned out of every camp unjudged. He follows travellers at a distance, and knows all the water."}
              outcomes:
                - when: The tracks are read in time
                  now: <accused> is free, and scouts for the party when asked. The nephew has fled with the mule, and <reader> can draw his foot for anyone who hunts him.
                - when: The prisoner is got away unjudged
                  now: <accused> lives on bare rock, where he leaves no mark. The herders know exactly who cut his cords, and sell the party's trail to anyone who asks.
      encounters:
        - {who: nomad, id: reading-the-party, number: 1d4, doing: "Following the party's trail, to warn them that something else is following it too", clues: ["A ring drawn round one of the party's old prints", "Bare feet, keeping carefully to one side of the track"]}
        - {who: bandit, id: shod-as-goats, number: 1d6, doing: Stalking travellers on wooden soles that leave the tracks of goats, clues: ["The tracks of goats that never stop to browse", "A wooden hoof, with a broken strap"]}
        - {who: lion, id: known-by-name, number: 1, doing: "Lying up with a bad paw, at the end of a trail marked with warning twigs", clues: ["Three round prints and a smear, over and over", "Every goat track bending away to one side"]}
      products:
        - name: threshold dust
          text: Shopkeepers in <town> sift dust from <region> over their floors at night. A bag costs <price 2>, covers ten paces of passage, and takes the print of anything heavier than a moth.

  - name: the Night Stages
    tone: plain
    where: [desert, salt-flat, scrub, badlands, oasis]
    climates: [arid]
    text: Nothing moves here by day. The people rise at sunset, herd, trade and marry under the stars, and are underground again by dawn. Their roads are songs, which tell what star to follow and for how many verses.
    custom: A day's march in the sun takes double water, and each walker must <save con> or take <damage 1d6>. By night a pilot, at <price 4>, never loses the way. To show a naked flame spoils everyone's eyes, and is treated as a blow.
    pieces:
      landmarks:
        - name: the Pilots' Ring
          centrepiece: true
          text: Thirty-two pillars stand round a stone couch, each marking where one star rises. Caravan pilots lie there for a year to learn the sky. From the foot of every pillar a camel track runs out to the horizon.
          cast: {site: dungeon}
          do: One pillar has been thrown down, because caravans that followed its star were lost. A night on the couch and <check int> give its star, which leads straight to <site>.
        - name: the Dark Market
          text: By day there are only rows of flat stones. After sunset five hundred people trade here without a lamp, judging cloth by the cheek and coin by the teeth. Prices are agreed by squeezing fingers.
          do: Anything can be sold here without the seller being seen. A stranger needs <check wis> to buy, or finds at dawn that it is not worth half the price.
        - name: the Noon Cellar
          text: A white dome, knee high, covers a pit with sleeping shelves for sixty. Enemies lie here side by side until evening. Their weapons are left on the roof, under a truce.
          cast: {band: party}
          do: The truce holds until the first star. <band> are on the next shelf, and a listener learns where they are going and what they hope to find.
        - name: the Scented Mile
          text: Where the track runs between two drops, night-flowering jasmine has been planted on the left and rue on the right, so that it can be followed in the dark. Every caravan spares them a cup of water.
        - name: the Ice Wall
          text: A tall mud wall shades a row of pans an inch deep. On clear nights they skin over, and a family lifts the ice off with wooden rakes before the sun can find it.
        - name: the Day Traveller
          text: A dried man sits against a rock, in good foreign boots, with a map on his knee. He died of thirst by day, while those who knew the water slept.
          do: A full cistern lies under a stone lid, twenty paces behind him. His map marks three wells that are dry, and anyone who trusts it loses a day.
      situations:
        - name: The pilot's eyes
          cast: {pilot: person he kin, child: person she kin}
          seen: A caravan is halted in open waste. Its pilot stands gazing upwards, with a small girl on his shoulders.
          twists:
            - truth: <pilot> has been blind for two years, and his granddaughter, <child.first>, whispers the stars to him. She has a fever, and last night named the wrong one. Thirty people are far off their line, and the water will run out <due>. He could work out the error if someone described the sky and the ground exactly, but to ask aloud would end his trade.
              says: The salt caravan is late from <here.way>, and <pilot> has never been late.
              fact: True. He is blind, and lost.
              deadline: {days: 3, now: "Bales lie in a line across the waste, salt worth <coins 120>. Half the caravan walked out. <pilot> and his granddaughter live beside the loads on what passers-by leave, and no one will follow him.", news: The salt caravan has lost half its people.}
              outcomes:
                - when: He is quietly helped to find the line
                  now: <pilot> still leads, with his granddaughter on his shoulders. They guide the party for nothing, and have taught them a song to a well that no one else knows.
                - when: The caravan is told, and led out by others
                  now: <child.first> is the youngest pilot on the road, and cold to the party. Her blind grandfather, <pilot>, sits at a cistern, and sells old songs to places where nobody now goes.
        - name: The low star
          cast: {widow: person she, den: lair}
          seen: A tall mast stands on a knoll, with a shuttered lantern at the top. Camel bones lie in the gully below.
          twists:
            - truth: <widow> hoists the lamp each night for a son who never came in. From the south it sits just where a guiding star should be, and two caravans have turned towards it and fallen prey to <den>. She does not know. She has been finding stray camels, and takes them for gifts from her son.
              says: There's a star too many <here.way>, and those who follow it don't arrive.
              fact: True. It is a widow's lantern.
              outcomes:
                - when: The lamp is put out
                  now: The mast is bare. <widow> knows what she did, and keeps six camels for the heirs of the lost. She lends them to anyone going against <den>.
                - when: The lamp is coloured and put into the songs
                  now: A red light burns on the knoll, and has a verse of its own. Caravans halt there with oil for <widow>, who hears the news of every road.
      encounters:
        - {who: nomad, id: counting-verses, number: 2d4, doing: "Singing the verses that measure their road, and lost if anyone breaks the count", clues: ["One tune, far off, over and over", "Camel tracks that turn sharply at nothing"]}
        - {who: soldier, id: marching-by-day, number: 1d6, doing: "Lying in the shade of their shields, having marched by day against advice", clues: ["A helmet, and further on a breastplate", "Boot prints, curving steadily to the left"]}
        - {who: wild dog, id: following-the-song, number: 2d4, doing: "Waiting at a turning of the road, where the caravans slow down", clues: ["Howling that keeps the time of a pilot's song", "A hobble, gnawed through"]}
      products:
        - name: pilot's cord
          text: Lullabies in <town> are road songs from <region>, and would still get a child there. A knotted cord and sighting card cost <price 8>; whoever has them cannot get lost under a clear night sky.

  - name: the Dove Cliffs
    tone: plain
    where: [badlands, hills, mountains]
    climates: [arid]
    text: Every crag here is carved into pigeon lofts, with a white rim painted round each hole. Nothing would grow in the gullies without the dung, and wealth is counted in wings. No bird can be fenced, and half the feuds here began with a flock lured away.
    custom: A pigeon belongs to the loft where it last slept. To shoot one is theft from the whole valley. Any loft will lend a caged bird for <price 2>, which carries a message back to it from anywhere on the map within a day.
    pieces:
      landmarks:
        - name: the Hollow Peak
          centrepiece: true
          text: A spire of soft, pink rock has been cut away inside until it is a shell, with a hundred thousand niches. Daylight crosses it in rods. When the pigeons leave at dawn, the draught can knock down a child.
          cast: {town: settlement}
          do: Strays from every country end up here, some with their letters. A day on the ladders and <check dex> catch one with an ally's promise of help for <town.ruler> of <town>. The ruler believes that none was sent, and would give <coins 30> for it.
        - name: the Flagging Roofs
          text: Each evening, people stand on facing pinnacles and wheel their pigeons with rags on poles. The flocks meet, mix and are whistled home. Each side keeps any strays.
          do: A stranger may borrow a pole and twenty birds. With <check cha> they bring back 2d6 more; otherwise they lose 2d6, and owe a day of scraping lofts for each.
        - name: the Painted Loft
          text: Pigeons have taken over a rock-cut chapel. The dung is now so deep that the painted saints stand in it to their chins.
          cast: {old: age}
          do: The owner lets anyone dig who will bag what they shift. Two days uncover an altar of <old>, with plate worth <coins 90>; diggers must <save con> or cough too much to sneak for a week.
        - name: the Smooth Band
          text: A belt of polished plaster runs round the foot of every crag, too slick for a snake to climb to the pigeon lofts. Children go round each morning, looking for cracks.
        - name: the Melon Pits
          text: Each plant has its own hole in the gravel, its own handful of dung and its own little wall. Each owner's mark is scratched on the young fruit, and an armed child sleeps among them.
        - name: the Returning Place
          text: An earthquake took this cliff away eight years ago. Every dusk a flock of pigeons still arrives, hovers where the ledges were, and settles on the rubble. Somebody has begun to put up a scaffold.
          do: The old loft-keeper's daughter is rebuilding alone. For a day's hauling she gives the party two birds, which will carry a message back here.
      situations:
        - name: The emptied loft
          cast: {owner: person he, girl: person she}
          seen: A great carved loft stands silent. Across the gully, a hovel is so covered in pigeons that its shape cannot be made out.
          twists:
            - truth: <owner> says that <girl>, his dismissed sweeper, has bewitched his flock, and has men coming to pull her house down. In fact the birds fled from vipers, which got in through a crack in his plaster, as she told him on the day that he dismissed her. She is feeding six thousand birds on her seed corn.
              says: A sweeper <here.way> became the richest woman in the valley overnight.
              fact: True in birds, which she cannot feed.
              outcomes:
                - when: The vipers are cleared and the flock goes home
                  now: <owner> has his birds, and <girl> is his loft-mistress on her own terms. They keep a basket of their fastest for the party.
                - when: She is helped to keep the flock
                  now: <girl> is cutting new lofts above her hovel, and sends the party whatever news her birds bring. <owner> has bought a pair of hawks.
        - name: The bird with the red thread
          cast: {keeper: person she kin, brother: person he kin, site: dungeon}
          seen: A woman sits by a loft with five scraps of cloth laid out on her knee. She does not take her eyes from the sky.
          twists:
            - truth: <keeper>'s brother, <brother.first>, went into <site> with six pigeons, and is shut in a room with an air shaft. He has sent her five, with part of the route drawn in blood. The fifth says that his water will be gone <due>. She cannot read a plan, and her neighbours will not leave their flocks.
              says: <keeper> gets letters by pigeon <here.way>, from a man under the ground.
              fact: True. He has one bird left.
              promises: {site: "A pigeon keeper, <brother.first>, was shut in here by a fallen slab, under an air shaft, with a wicker pigeon basket."}
              deadline: {days: 8, now: "The sixth bird has come, carrying the ring of <brother.first>. His sister, <keeper>, gives the five scraps, which show a way into <site>, to anyone who will bring home his bones.", effects: {kill: <brother>}}
              outcomes:
                - when: He is brought out alive
                  now: <brother.first> scrapes lofts, and will not go under a roof. He can draw what he saw of <site>. His sister, <keeper>, lends the party birds for nothing.
                - when: The party brings word that he cannot be saved
                  now: <keeper> has shut her brother's loft and let his birds go to the neighbours. She presses a caged pigeon on everyone who is going underground.
                  effects: {kill: <brother>}
      encounters:
        - {who: viper, id: up-the-loft-ladder, number: 1d4, doing: "Coming down a loft ladder, lumpy with eggs", clues: ["A flock circling, and refusing to land", "A shed skin, caught on a crack in the plaster"]}
        - {who: bandit, id: netting-the-post, number: 1d6, doing: "Netting pigeons in a notch of the ridge, and reading what they carry", clues: ["Tiny cut threads, all over a flat rock", "Two poles on the skyline, with a shimmer between"]}
        - {who: pedlar, id: reeking-of-aniseed, number: 1, doing: Luring a stolen flock out of the valley with scented grain and ready to pay for an escort, clues: ["A thin line of grain along the path", "A strong smell of aniseed"]}
      products:
        - name: cliff pigeon
          text: Merchants in <town> learn prices a day early, by birds bred in <region>. A young one costs <price 6>, and after a month's keeping will fly home to that spot from any distance.

  - name: the Flying Harvest
    tone: plain
    where: [grassland, scrub, farmland, woods, savanna]
    climates: [arid, tropical]
    text: Locusts breed on this plain, and its people gave up sowing long ago. They follow the swarms with carts and shovels, and are fat in the years when their neighbours starve. Nothing green is more than a month old, and everything that they own is made of tin, stone or horn.
    custom: Each day, 1 in 6, a swarm passes. For an hour nobody can see ten paces, and uncovered rope, cloth and food are eaten. At dawn the insects are too cold to fly, and anyone can shovel up a week's rations.
    pieces:
      landmarks:
        - name: the Great Funnel
          centrepiece: true
          text: Two knee-high fences of glazed tile start five miles apart, and close on a single pit. Young locusts, which cannot yet fly, march down between them like a brown river. Ovens stand round the pit in a ring.
          cast: {town: settlement}
          do: A gate in one fence lets enough escape to breed. They fly towards <town>, which would pay <coins 60> to learn why. The keeper could open the other side instead, and ruin other farms.
        - name: the Lidded Garden
          text: One bed of onions and one rose bush grow beside a great bronze dome, hung from a crane. A child sits on top, watching the horizon for locusts, with a hand on the catch.
          do: Travellers may shelter under the lid, which shuts out swarms and beasts, and has air for a night. The gardener will trade a sack of meal for any seed that she has not seen before.
        - name: the Egg Ground
          text: A square mile of sand is pricked all over with small holes. Old people move across it on their knees, lifting a pod of locust eggs here and there and holding it up to the sun.
          do: They can tell the day and direction of the next swarm. Told what the party means to do, they will time a march so that it goes hidden inside one.
        - name: the Last Plough
          text: An iron share stands on a cairn, at the end of half a furrow. It was the last plough used before the people gave up their fields to the locusts. They bring it the first shovelful of every catch.
        - name: the Storks' Mile
          text: Cartwheels are set on poles along the ridge, each with a nest. When the storks all leave in one direction, they have seen locusts, and the camp below is packed and following within the hour.
        - name: the Brown Shore
          text: A swarm of locusts once drowned in a shallow lake, and the lake has since dried. The bank of them is chest high and runs out of sight. It is cut like peat, and burns with a thick, oily smoke.
      situations:
        - name: The ploughed eggs
          cast: {farmer: person he, reaper: person she, town: settlement}
          seen: Six ox teams stand at the edge of a stretch of bare sand. A line of women is lying down in front of them.
          twists:
            - truth: <farmer> has come from <town> to plough up the locust eggs, which will hatch <due> and strip its fields. They are a year's food for the band of <reaper>. She could catch nearly the whole hatch on foot if she had a mile of trench, and he has the ploughs to cut one. Each is too angry to have thought of it.
              says: There's a swarm in the ground <here.way>, and people standing guard over it.
              fact: True. They live on locusts.
              deadline: {days: 6, now: "The sand is riddled and empty. <reaper> has full carts, and sells meal to the hungry of <town>. <farmer> is gathering men to burn the carts.", news: Locusts have stripped the fields., effects: {dear: <town>}}
              outcomes:
                - when: The trench is cut
                  now: A long ditch borders the egg ground. <farmer> recuts it each year for a share of the meal, and <reaper> sends him warning of every swarm. Both feed the party.
                - when: The eggs are ploughed up
                  now: The fields of <town> are safe, and <farmer> speaks for the party there. The band of <reaper> has eaten its cart oxen, and taken to stopping travellers.
        - name: The green year
          cast: {elder: person he kin, daughter: person she kin}
          seen: Thin people sit among empty carts in a meadow of tall, sweet grass. Their ovens are cold.
          twists:
            - truth: These people live on locusts, and none has come for two years. <daughter.first> has secretly sown millet in a gully, and it is ripe, but whoever sows is cast out for driving the swarms away. Her father, <elder>, means to lead everyone into the waste after a rumour of wings. She asks the party to claim the field as theirs, and to make a gift of it.
              says: The grass has never been greener <here.way>, and the people are starving.
              fact: True. The locusts have failed.
              outcomes:
                - when: The millet is given as the party's
                  now: The band is fed, and calls the gully the Strangers' Field. <daughter.first> sows it each year in their name, and keeps a tenth for them.
                - when: The sowing is owned to
                  now: <daughter.first> farms the gully with half the band. Her father, <elder>, has taken the rest into the waste, and she begs travellers to carry grain along his wheel tracks.
      encounters:
        - {who: nomad, id: chasing-the-swarm, number: 2d4, doing: "Driving empty carts at a gallop, and shouting for more hands", clues: ["A brown smear on the horizon, moving against the wind", "A horn shovel, bounced out on the track"]}
        - {who: wild dog, id: behind-the-swarm, number: 2d4, doing: "Ravenous, in the bare strip that a swarm has left", clues: ["Bushes peeled white", "Droppings made entirely of legs and wings"]}
        - {who: pilgrim, id: caught-by-the-swarm, number: 1d6, doing: "Walking on in rags, with no food and no tent left", clues: ["Tent poles, standing bare", "The clasps and boards of a book"]}
      products:
        - name: locust meal
          text: The poor of <town> live on a red flour from <region>, and curse the people who make it. A week's supply costs <price 2>, and weighs half as much as bread.

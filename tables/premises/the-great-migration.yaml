premises:
  - name: the Great Migration
    tone: wondrous
    cast: {pilot: person she, calver: person he, harpooner: person she}
    opening: >-
      Once in a thousand years the hillbacks cross the world to calve, nine hundred beasts with forests on their shoulders and towns
      in the forests. Their road has always lain elsewhere. This time the leader turned aside and knelt down at <source>, and the
      whole herd is coming in after her, at a walking pace, over whatever is there.
    history: >-
      The Foremost, the oldest cow, has led the herd for as long as anyone has ridden her. A line of pilots has lived in her ear, to sing her the way, and <pilot> is the latest. Last year the herd swung
      off its road, and the pilot's door was shut. <calver>, whose family has handed down the midwifery of hillbacks for thirty generations without once using it,
      says that the calves are due within the year. <harpooner> has already shown that a hillback can be killed.
    gains: Anyone who farms in the wake, where all things grow. Wool-gatherers, milk-catchers, traders with the riders. The Flensers, who butcher hillbacks.
    suffers: Whoever has built in the way. The riders, whose whole law is the road that they have left. The country that waited a thousand years for the herd to dung it.
    rule: >-
      A hillback can be found in any hex by a shift's watching, and boarded by its hanging hair with <check dex>. It carries riders one hex a day towards <source.name>,
      while they rest, above all encounters on the ground. Foraging in its wake never fails. It notices nothing smaller than a barn, except fire, and singing in its ear.
    source:
      name: the Great Halt
      where: [open, dry]
      seen: >-
        A beast two miles long kneels with her chin on the ground. Snow lies on her spine, and waterfalls come down her sides.
        A stair winds up one horn, past shuttered windows. Her eye is open, with birds sailing across it.
      theme: temple
      tenants: horn warden
    outpost: {theme: mine, tenants: flenser}
    truths:
      - text: >-
          The herd has been lied to. Since the last crossing, a city of half a million has grown up on the calving marsh, and <pilot> saw its lights and could not lead the herd over it.
          She sang the Foremost false, to the emptiest place on her map. The ground here is too hard, and every calf dropped on it will die of the fall.
        endings:
          - name: Sing the true road
            how: Take the pilot's place in the ear, and sing the verses that are cut on its wall.
            price: The herd will calve on the city. Only a fast rider could warn its people in time.
            after: The hillbacks rise and go, and the wake flowers behind them. <pilot> walks ahead of them on foot, shouting. In a year the first refugees come.
          - name: Make a marsh
            how: With <calver>, have the Foremost tread down the watershed, and turn every stream in the country on to the low ground.
            price: <near> and its fields go under for good, and the herd will come back every thousand years.
            after: Six hundred calves are born into warm mud. The country has an inland fen, the friendship of the riders, and a town's worth of homeless.
      - text: >-
          A hillback calves once, lies down, and does not get up. Every mountain range in the world is a former herd, and the Foremost has outlived three of them only because she was barren until now.
          <pilot> has learnt this from the last verse of the song, and shut her door sooner than tell the riders. This country is to be the next range.
        endings:
          - name: Lay them down with care
            how: Persuade <pilot> to sing each beast to a chosen bed, and go before her to choose.
            price: There is not room to spare everything. The party must name two settlements to be lain on.
            after: New mountains stand round the towns that were spared, warm for a century and veined with gold. The calves walk away to the east, with the riders' children.
          - name: Get her up once more
            how: Have <calver> give the Foremost the bitter drench that holds off labour, and sing her on to the sea.
            price: Half the calves will be born dead, and he knows it.
            after: The country is left flat and fertile. A chain of islands smokes with birds beyond the coast, and a small herd swims away from it.
      - text: >-
          The herd is hunted. The Follower, which is seen only as a clear cold night, has eaten all but one calf of the last two crossings. The Foremost left the road of her own will,
          to lose it, and has failed. Now she is calling the herd into a ring. <pilot> lies in her ear, listening to it come. The fight will level the country.
        endings:
          - name: Give it the Foremost
            how: Sing her the verse of leave-taking, and ride her out alone to meet it.
            price: She is the only one who knows the way round the world, and six thousand people must be got off her first.
            after: The Follower is fed for an age. The calves are born, and the herd stays, having nowhere to go. People learn to build in its lee.
          - name: Lay a false trail
            how: Have <calver> draw a flask of her birth-water, and give it to someone who will carry it away and keep going.
            price: The bearer can never sleep twice in one place, and must hand the flask on before dying.
            after: The herd calves and departs, and the land is rich for a lifetime. Each year a traveller passes through in haste, and the next night is very cold.
    endings:
      - name: Kill the leader
        how: Help <harpooner> to drive her iron through the thin place in the ear at <source>.
        price: The herd scatters and miscarries. There will be no other crossing.
        after: The country lives for three generations on oil, horn and hide, and is very rich. Single hillbacks are seen far off, walking in circles.
    clock:
      - {day: 12, deed: "A cow stops to sleep across the road out of <near>.", sign: "There is a new ridge outside <near.name>, with smoke rising from its villages. The road goes under it.", effects: {close: <near>}}
      - {day: 40, deed: "The main herd arrives, and eats the fields and ricks of <home> in a morning.", sign: "Sixty hills went past <home.name> in line. There is not a stalk left, and the wells are cloudy.", effects: {dear: <home>}}
      - {day: 95, deed: "The herd moults, and the creatures of its wool come down round <near>.", sign: "Wool lies in drifts to the eaves at <near.name>, and long grey things are hunting in it.", effects: {roam: <near>}}
      - {day: 150, deed: "The bulls fight. <near.ruler> rides out with a banner to turn them, and is not noticed.", sign: "It has thundered for three days from a clear sky. The ruler of <near.name> went to see, and has not been found.", effects: {kill: <near.ruler>}}
      - {day: 205, deed: "The herd drinks. Every stream that feeds <home> is dry for nine days, and comes back warm.", sign: "The streams of <home.name> stopped in one night. Fish are being gathered in baskets, and water is sold by the cup.", effects: {dear: <home>}}
      - {day: 255, deed: "The herd closes up round <source>, flank to flank, and <near> is given up.", sign: "<near.name> is at the bottom of a warm, dark canyon that breathes. Its people have left.", effects: {empty: <near>}}
      - {day: 295, deed: "The cows tread out their calving beds round <source>, each a mile across, and shake off whatever has been living on them.", sign: "Whole woods are sliding off the hillbacks near <source.name>, and what denned in them is on the ground and hungry.", effects: {roam: <source>}}
      - {day: 335, deed: "The Foremost goes into labour, and the rest with her. What has not been mended by now cannot be.", sign: "A note too low to hear is shaking the slates from every roof. All the milk in the country has come in, in every creature."}
      - {day: 360, deed: "The calving is over. The calves that lived will know no other birthplace, so the herd's road runs through this country from now on. The cows that died are its new hills.", sign: "The hillbacks are on their feet, and some have calves the size of barns. Others have not risen, and people are already pacing out fields on them."}
    hooks:
      - >-
        A hillback brushed past <home> in the night, and a hay barn went with it, caught in the wool, with two children asleep in the loft. Their lantern has been seen
        high on its flank. It is making for <source>, <source.way>, and can be overtaken.
      - >-
        A rider has come down to <home>, land-sick and barely able to stand. Her village was on the bull that the Flensers killed, at <outpost>, <outpost.way>, and her people are held there to dig.
        She offers her place on any back in the herd.
    pieces:
      world-names: [{id: drove, text: the Great Drove}, {id: calving, text: the Calving Ground}, {id: trodden, text: the Trodden Lands}]
      landmarks:
        - name: the Footprint
          needs: [faint]
          text: A hillback, one of the hill-sized beasts now migrating, trod here. The print is two hundred paces across and has filled with clear water. A road goes in at one side, and can be seen continuing along the bottom.
          do: A crushed tollhouse lies on the bottom. A diver must <save con> to reach its strongbox, which holds <coins 60>.
        - name: the Passing Hill
          needs: [faint]
          text: A wooded hill is going by on four legs, heavy with calf. It takes a step about once a minute. There is a village near the top, where someone is waving.
          do: Wave back, and a basket comes down on a quarter mile of rope. The riders trade fruit and news for a handful of earth, which they have never touched.
        - name: the Wake
          needs: [faint]
          text: Where the great herd has passed and dunged, a strip a mile wide has burst into leaf. The seeds came from the other side of the world. Blue-barked saplings creak aloud with growing.
          do: A shift's picking gives a week's food. The red fruit, which the birds leave, is poison, and its eater must <save con> or be sick for a day.
        - name: the Rubbing Stone
          needs: [faint]
          text: The hill-sized beasts scratch themselves on this rock as they migrate, and have polished it like a mirror. Tufts of their wool hang from it, each as large as a hayrick.
          do: An hour's combing gives a cloak's worth. It keeps out any cold, and its smell hides the wearer from the lions and birds that live on hillbacks.
        - name: the Town on Rollers
          needs: [faint]
          text: Twelve houses and a shrine stand on logs, with ropes attached. A lookout on a mast calls the bearing of each hillback that comes over the horizon. The hamlet has moved five times since the migration began.
          do: A hillback is three hours off, and the hamlet is short of haulers. Helpers who make <check str> earn lodging and a week's warning of the herd's course. If all fail, a house is crushed.
        - name: the Long File
          needs: [faint]
          text: What looks like a range of blue hills lies along the horizon. Against a fixed mark it can be seen to move. It is the herd of hillbacks, which has been going by, nose to tail, to the <source.direction>, for seven months.
          do: The file points straight at <source>. Crossing it between two beasts takes <check wis> to time, or the party loses a shift waiting.
        - name: the Brushed-Off Orchard
          needs: [faint]
          text: An acre of ground has slid from the back of a migrating hillback, and lies here askew, with its fruit trees, its wall and half a cottage. An old man who lived up there sits in it, sick from being on still ground.
          do: He wants to be put back aboard a hillback. In return he teaches the call that makes any village of riders let down a ladder.
        - name: the Milk Pool
          needs: [faint]
          text: A hillback near her time stood here for a night, and her milk ran. The pool covers three acres and is still warm. Foxes, deer and people are drinking round its edge together.
          do: A bellyful restores 1d6 <term hp>, once a day. Carried away, the milk keeps for three days. The pool sours a week after the party finds it.
        - name: the Sleeper
          needs: [faint]
          text: One of the great migrating beasts has lain down to rest. Each breath lays everything flat for half a mile, and then draws it upright. Travellers wait by a marker, and run between breaths.
          do: Crossing between breaths takes <check dex>, or the runner is thrown for <damage 1d6>. Going round takes a shift. The beast's hair hangs low enough to climb.
        - name: the Bird Road
          needs: [faint]
          text: The birds that follow the hillbacks pass over here in a band that dims the sun. They have never been known to land, and some kinds have no feet. Feathers fall steadily.
          do: The band runs towards <source>, and can be followed even by night, by its cries. A bird shot down is a day's food, but a blue one is a tickbird chick, and its parents come.
        - name: the Turning Wall
          needs: [faint]
          text: A lord built this rampart, thirty feet high, to turn the migration from his land. There is one round gap in it, where a hillback walked through. Half the gatehouse is gone, caught in her wool.
          do: The lord's pay chest, with <coins 80>, is in the half still standing. Reaching it takes <thief climb>, and a second climber's weight brings the ruin down.
        - name: the Shed Horn
          needs: [faint]
          text: A hillback has cast a horn in passing, and it lies curving up into the air, as long as a street. It has a ring for every year. Riders have carved their history round it, from the tip down.
          do: Three people blowing at the tip can sound it. The nearest hillback comes, in a day, and stands over it for another.
        - name: the Followers' Camp
          needs: [faint]
          text: A people who have always walked behind the great herd are resting here, with their dogs and hand-sledges. They have walked so for a thousand years, and know each beast by its tread.
          do: For a gift of iron they teach where a hillback will step next. They have never been able to overtake one, and will guide anyone who takes their eldest to see its face.
        - name: the Listening Bowls
          needs: [faint]
          text: Bowls of water are set out in a ring, and a child reads the ripples. Each shiver is the footfall of a migrating hillback. She can tell how far, how heavy, and how near to calving.
          do: She teaches it in a shift, to anyone who makes <check wis>. A bowl set out in camp then gives a turn's warning of anything larger than a horse.
        - name: the Ladder Fair
          needs: [middle]
          text: A market on wheels keeps pace with a hillback's foreleg. Baskets go up with iron and bread, and come down with spices and unknown birds. The stalls roll forward with every step.
          do: The riders have no mines, and pay double for up to one load of iron. A place in an ascending basket costs <price 2>.
        - name: the Underland
          needs: [middle]
          text: A hillback cow has stood here for a month, and beneath her it is dusk, warm and dry. Pale mushrooms have come up. Hundreds of homeless people are living between her feet, and keep watch in case she kneels.
          do: Her pilot is about to let her lie down, and does not know that anyone is below. Someone must climb up and say so, with <check dex>.
        - name: the Bulls' Ground
          needs: [middle]
          text: Two hillback bulls fought here. The land is thrown up in frozen waves for three miles, showing bands of coal, clay and shell. Splinters of horn stand in it like ships' masts.
          do: A shift's search of the broken strata, with <check int>, finds the one pocket of garnets worth <coins 70>.
        - name: the Shearers' Towers
          needs: [middle]
          text: Two timber towers stand a quarter mile apart, with a rope of hooks between. Whatever hillback passes through leaves enough wool to clothe a county. Five more pairs lie in splinters.
          do: The shearers give a warm cloak to anyone who goes up to cut the rope when a hook snags. It takes <check dex>, or the tower falls with them, for <damage 2d6>.
        - name: the Breath Gardens
          needs: [middle]
          text: The breath of the gathering herd condenses here, and falls as a warm shower every few minutes. People have planted melons on every surface, and sleep in the open among them.
          do: The growers give a week's melons for a night's watch. A starving fleece lion, fallen from a hillback, has been taking sleepers.
        - name: the Youngest
          needs: [middle]
          text: The smallest of the hillbacks, no larger than a castle, is still bare of trees. It has noticed people. It lies with its chin on the ground, following each passer-by with one eye.
          do: It can be taught one thing with a day's patience and <check cha>, such as to stamp, or to come to a song. It then does so at that signal, whoever gives it.
        - name: the Ground School
          needs: [middle]
          text: People born on the hillbacks have come down, and are learning to live on land that keeps still. They walk between ropes, with their knees bent. At dusk they stand and watch their villages walk away.
          do: For a day's teaching in any ground trade, they name kin on every nearby hillback, who will lower a ladder and lodge the party.
        - name: the Stepped-Over Shrine
          needs: [middle]
          text: The prints of a hundred hillbacks come straight at a little wayside shrine, and every one has lengthened its stride to miss it. Houses are now packed round it, six storeys high.
          do: Under the shrine is the skull of a stillborn calf. A piece of it, set on a roof, makes the herd step over that too. There are nine pieces, and the houses here are safe only while one remains.
        - name: the Midwives' Tackle
          needs: [middle]
          text: Cables, capstans and a greased slipway have been laid out over a mile of ground, to deliver a hillback's calf. Old men and women drill at them daily, from drawings a thousand years old.
          do: They are short of hands. A day at the capstans, with <check str>, earns a midwife's badge, which the wardens of <source> let pass.
        - name: the Streets of the Herd
          needs: [strong]
          text: The hillbacks stand so close that the sky is a crooked line. Their riders have thrown bridges from back to back, and villages that have only ever signalled to each other are marrying.
          do: The bridges lead all the way to the horn at <source>. Guards let any wedding party through, and one will take in strangers who bring a gift.
        - name: the Quickening
          needs: [strong]
          text: A hillback cow lies on her side, and her belly fills the view. Her calf, the size of a temple, moves slowly across it, under the skin. Her riders have hung lamps there, and it turns towards their light.
          do: Lay an ear to her and sleep. The sleeper shares the calf's dream of the whole round world, and may ask where one place lies. It works once for each.
        - name: the Heartbeat
          needs: [strong]
          text: The hearts of all the hillbacks have fallen into time. The beat comes up through the ground once in a hundred breaths, and the dust has arranged itself in rings and stars as far as can be seen.
          do: The rings of dust centre on <source>. Each beat drowns all other sound, so that anyone who moves in time with it has <term advantage> on sneaking.
        - name: the Lowing
          needs: [strong]
          text: Here the call of the hillbacks' leader can be seen, as a wall of mist that crosses the land every hour. Stones hop as it passes. Long afterwards, from beyond the edge of the country, come the answers.
          do: Whoever is caught standing must <save con> or be deaf for a day. The wardens of <source> stop their ears for a turn around each call.
        - name: the Tear
          needs: [strong]
          text: A stream of warm brine runs from the <source.direction>, where it falls from the eye of the hillbacks' leader. Crabs and small bright fish live in it that have lived nowhere else since the last crossing.
          do: The stream leads to <source>, in a gully that hides a party from its wardens. A flask of the brine cures one case of blindness, if used within a week.
        - name: the First Saddle
          needs: [strong]
          text: The hillbacks' riders have brought down their holiest thing and set it on the ground. It is a saddle, black with age. The first of them put it on the herd's leader when she was new-born, and its girth is ninety feet long.
          do: Riders keep any oath sworn on it. They swear friendship to whoever will go to <source> and learn why their leader has knelt, and hunt down anyone who takes a piece.
        - name: the Straw
          needs: [strong]
          text: The hillback cows have been bringing whole forests in their mouths, to make a calving bed. It is three miles round and a hundred feet deep.
          do: Crossing takes a shift, and <check dex> to avoid a fall for <damage 1d6>. A woodcutter, carried here with his hut, is calling from deep inside. Any fire would stampede the herd.
      situations:
        - name: The house in the line
          needs: [faint]
          cast: {widow: person she}
          seen: A row of red stakes marks where a migrating hillback will tread. One stands in the doorway of a farmhouse, where <widow> is shelling beans.
          twists:
            - truth: The foot will come down <due>. The husband and four children of <widow> are buried in the yard, and she will not leave them. The beast's pilot could shorten one stride, if someone climbed up and asked, but the next would then fall on a neighbour's newly sown field, which is all that he has.
              says: There's a witch <here.way>, by <here.landmark>, who says the hillbacks daren't touch her.
              fact: False. <widow> expects to be trodden on <due>.
              deadline: {days: 7, now: "A round lake, very clear. On the bottom lie a flattened farmhouse and five graves.", news: A hillback has trodden on a farm. The widow who would not leave it was inside., effects: {kill: <widow>}}
              outcomes:
                - {when: The stride is shortened, now: "The farmhouse stands on the brink of a new lake. <widow> keeps open house for the party. Her ruined neighbour has gone to the Flensers."}
                - {when: She is moved with her graves, now: "A lake lies where the farm was. <widow> and five coffins ride on a hillback's shoulder, and she lets down a ladder whenever the party is near.", news: A widow has gone up to live on one of them.}
        - name: The fallen mapmaker
          needs: [faint]
          cast: {rider: person}
          seen: Someone hangs from a great silk canopy, snagged on a rock, in the track of the migrating hillbacks. Knotted cords spill from a satchel.
          twists:
            - needs: [truth-1]
              truth: <rider> kept these cords, which map the herd's road, and was pushed off the lead beast for reading them. They show that its pilot, <pilot>, turned the herd away from its calving marsh, to spare a city built there. <rider.first> has a broken hip, and wants the other pilots told.
              outcomes:
                - {when: The other pilots are told, now: "<rider> mends in a tent of silk, and lends the party the cords. A dozen hillbacks have halted nearby while their villages argue whether to turn back."}
                - {when: The cords are burnt, now: "Torn silk on a rock. <rider> begs in the wake, believed by nobody. <pilot> is grateful, and her door at <source> will open to the party."}
            - needs: [truth-2]
              truth: <rider> kept these cords, which map the herd's road, and was pushed off the lead beast for reading them. Every past crossing ends at a mountain range. Hillbacks calve once, lie down and turn to stone, and the riders do not know. <rider.first> has a broken hip, and wants the other pilots told.
              outcomes:
                - {when: The other pilots are told, now: "<rider> mends in a tent of silk. All round, riders are lowering their bees, looms and grandparents to the ground, and asking who owns it.", news: The riders have started coming down.}
                - {when: The cords are burnt, now: "Torn silk on a rock. <rider> begs in the wake, believed by nobody. The riders go by overhead, singing, and planting trees for their grandchildren."}
            - needs: [truth-3]
              truth: <rider> lived on the hindmost hillback, and jumped. An invisible hunter, the Follower, takes the last beast in the line on each clear, cold night, villages and all. <rider.first> has a broken hip, wants the pilots told, and will not lie under an open sky.
              outcomes:
                - {when: The other pilots are told, now: "<rider> mends under a roof of silk. The stragglers have closed up, and burn beacons on their backs all night. Their people hail the party by name."}
                - {when: The party keeps it quiet, now: "<rider> lives in a hole under the rock, and cuts a notch for each hillback taken. There has been no panic in the herd, and eight more are gone."}
        - name: The mired cow
          needs: [faint]
          cast: {head: person, town: settlement}
          seen: A hillback has broken through into some cavern and sunk to the shoulder, while the migration goes on without her. Her villagers are digging with bare hands and roof tiles.
          twists:
            - truth: <head>, who leads her village, needs five hundred spades to cut a ramp, and <town> has them. Its people have lost their crops to the herd, and have been offered a share of her meat by the Flensers if they let her die. They would dig for the riders' seed corn, which the riders hold sacred.
              says: One of them's down, <here.way>, by <here.landmark>. Dead, and meat for all.
              fact: Not yet. She is stuck, and could be dug out.
              outcomes:
                - {when: The cow is dug free, now: "A ramp leads down into a great cavern, open to the sky. The fields of <town> bear foreign corn, and <head> will turn a hillback for the party, once.", news: They dug a hill out of a hole and it walked away.}
                - {when: The Flensers get her, now: "Scaffolds and smoke cover a dead hill. Oil and meat are nearly free, and the party has a share. <head> sits among the evicted, and curses them."}
        - name: The stowaways
          needs: [faint]
          cast: {father: person he, town: settlement}
          seen: A family waits on top of a tall ladder in open country, with a goat and a grapnel. One of the migrating hillbacks is coming, a few hours off.
          twists:
            - truth: <father> is bound for life to the land of <town.ruler>, and is running away, now that a hillback has trodden his holding flat. Riders take in anyone who gets aboard unaided. The bailiffs of <town> are nearer than the beast, and his wife is too far gone with child to jump.
              outcomes:
                - {when: The family gets aboard, now: "A ladder stands alone, and other runaways queue at it. <father> farms a fold behind a hillback's ear, and has named a daughter for one of the party.", news: Bondsmen are riding away on the herd.}
                - {when: The bailiffs take them, now: "A sawn-through ladder, and a post of bailiffs who give the party horses on request. <father> labours in irons at <town>."}
        - name: The prospector
          needs: [faint]
          cast: {digger: person}
          seen: A hillback's hoof has split the ground as it migrated past. Someone is down in the crack with a lamp, measuring, and calling for a rope.
          twists:
            - needs: [truth-1]
              truth: <digger> was hired by <calver>, the herd's midwife, to find soft ground, and has met bedrock at six feet everywhere. A calf falls three hundred feet at birth, and here it will die. The herd has been led to the wrong place. <digger.first> is wedged, and the crack closes a little with each distant step.
              outcomes:
                - {when: The survey is carried to the midwife, now: "The crack has shut. <digger> camps beside it with a map of every stream that could be turned, and of every farm that would drown."}
                - {when: It is sold to the Flensers, now: "The crack has shut. The Flensers are building vats for calves, and <digger> drinks on the proceeds and will not look at the party."}
            - needs: [truth-2]
              truth: <digger> has found a shard of hoof down here, turning to granite and veined with gold like any mountain. Mountains are dead hillbacks, and this herd will be the next range. <digger.first> is wedged, and the crack closes a little with each distant step.
              outcomes:
                - {when: The miner is freed and keeps silent, now: "The crack has shut. <digger> follows the herd, sketching it, and can tell the party where the heart of any mountain is."}
                - {when: The discovery is made known, now: "A camp of miners surrounds the shut crack. They are staking claims on living beasts, and <digger> judges their disputes.", news: They say there will be gold wherever one lies down.}
            - needs: [truth-3]
              truth: <digger> has found that this is no hoofmark. It is one of four claw marks, each a mile long, with frost at the bottom. An invisible beast, the Follower, is stalking the herd for its calves. <digger.first> is wedged, and the crack closes a little with each distant step.
              outcomes:
                - {when: The prospector is freed to track it, now: "Four frozen scars. <digger> has a hut here, and a map that shows where the thing has lain each month. It is circling inward."}
                - {when: The party digs out the claw tip, now: "Four scars, thawing. <digger> has made a spearhead of a sliver of the claw. It is invisible, and any hillback will shy from it."}
        - name: The first harvest
          needs: [faint]
          cast: {sower: person she}
          seen: On a mound of dung the size of a village, left by the migrating herd, grows one tree with silver fruit. Armed farmers sit round it, watching each other.
          twists:
            - truth: The tree sprouts only from a seed that has been a thousand years in a hillback's gut. Each of its six fruit adds twenty years to a life. <sower>, a follower of the herd, says that the fruit must be fed to a passing cow, or there will never be another tree. Every farmer has someone dying.
              says: There's a tree <here.way>, by <here.landmark>, whose apples raise the dead.
              fact: Half true. They lengthen life, and there are six.
              outcomes:
                - {when: The fruit is shared out, now: "A dead silver tree on a green mound. Several old people nearby are ploughing again, and call the party their children. <sower> has gone on without a word."}
                - {when: The fruit is fed to the herd, now: "<sower> keeps the mound, and gives the party six of the tree's leaves, each of which stops one wound bleeding. There are new graves nearby, and no farm will lodge them."}
        - name: The midwife
          needs: [middle]
          seen: An old man in a leather suit, greased from head to foot, is being lowered from a hillback's flank with an ear trumpet. He looks frightened.
          twists:
            - needs: [truth-1]
              truth: <calver> is midwife to the herd. A calf must be dropped into deep mud, or the fall kills it, and there is no such mud within a month's walk. He wants to ask the lead pilot, <pilot>, why she brought them here. He needs an escort to <source>, and knows the signs that pass a midwife in.
              outcomes:
                - {when: The party escorts the midwife, now: "A rope hangs here unused. <calver> travels with the party, testing the ground at every halt, and no rider will lift a hand against them."}
                - {when: They help him dig a trial wallow, now: "<calver> and his people tend a mud pit half a mile wide. One cow has claimed it, and one calf at least will live.", news: One of the great cows has lain down in a pit of mud.}
            - needs: [truth-2]
              truth: <calver> is midwife to the herd, and has found this cow's legs turning to granite. Every hillback that calves will become a mountain. A bitter drench would delay it. He needs an escort to <source>, to warn the lead pilot, <pilot>, and knows the signs that pass a midwife in.
              outcomes:
                - {when: The party escorts the midwife, now: "A rope hangs here unused. <calver> travels with the party, looking long at every hill, and no rider will lift a hand against them."}
                - {when: They help him brew the drench, now: "<calver> tends a row of vats, and the smell carries for miles. The cow who tasted it has walked on, weeping, and her hocks are flesh again."}
            - needs: [truth-3]
              truth: <calver> is midwife to the herd, and has found the cows holding back their labour. They fear the Follower, an invisible hunter that finds calves by scent. Smoke would hide them. He needs an escort to <source>, to warn the lead pilot, <pilot>, and knows the signs that pass a midwife in.
              outcomes:
                - {when: The party escorts the midwife, now: "A rope hangs here unused. <calver> travels with the party, looking behind him, and no rider will lift a hand against them."}
                - {when: They help him light the smudge fires, now: "<calver> keeps a ring of stinking fires round three cows. Nothing that hunts by scent can find anyone who camps inside it."}
        - name: The harpoon
          needs: [middle]
          seen: Sixty oxen are hauling an iron spike as long as a mast. A one-armed woman walks beside it, with her hand on the point.
          twists:
            - truth: <harpooner> lost her arm, her town and everyone in it under one hillback's foot. She killed that bull, who had never noticed the town. Now she means to kill the herd's leader at <source>, to save the other towns. She would give it up if any hillback could be brought to look at her and understand.
              says: The Flensers' woman is by <here.landmark>, <here.way>. She's only in it for the oil.
              fact: False. <harpooner> has never taken her share.
              outcomes:
                - {when: A hillback is made to see her, now: "The iron stands upright, as a monument. <harpooner> rides on the brow of the beast that saw her, steering it round villages.", news: The one-armed woman has gone over to the herd.}
                - {when: The party helps to haul the iron, now: "Deep ruts lead towards <source>. <harpooner> waits at the end of them with her engine set up, and needs only someone to open the ear."}
        - name: The war of two backs
          needs: [middle]
          cast: {elder: person}
          seen: Two hillbacks are drifting together as they graze. On each, people in feathered armour are running out long boarding bridges.
          twists:
            - truth: These villages last touched three hundred years ago, when one stole the other's great rain cistern. The beasts will rub flanks <due>. <elder> has come down to find neutral judges, since both villages now need it to live. Fire arrows would stampede both.
              deadline: {days: 5, now: "A burnt swathe a mile wide runs off across the country. Two bald, scarred hillbacks stand at the end of it, with nobody on them.", news: "Two hillbacks have been set alight by their own villagers, and have bolted."}
              outcomes:
                - {when: The two backs are bridged for good, now: "Two hillbacks graze yoked by an aqueduct of horn. <elder> governs both, and keeps a house at the middle for the party."}
                - {when: The party helps one side to win, now: "One green hillback grazes here, and lends the party twelve feathered spears. The other is turning brown, and its people have come down as robbers."}
        - name: The ground-born
          needs: [middle]
          cast: {mother: person she}
          seen: A rider woman is running after a hillback with a baby in her arms. The ladder has been drawn up just out of her reach.
          twists:
            - truth: <mother> came down to trade and gave birth early. By the riders' law, a child born on the ground may never ride. She has kept up for nine days. The law would be met if the birthplace were soil fallen from a hillback. Her husband has dropped turf from above, and needs it laid there before the elders come to look.
              outcomes:
                - {when: The birthplace is shown to be back-soil, now: "A square of foreign turf, fenced as holy. <mother> and her child are home aloft, and their ladder is always down for the party."}
                - {when: The family settles on the ground, now: "<mother> and her husband keep a swaying house on poles. They interpret between riders and farmers, and know which beast is going where."}
        - name: The picker's nest
          needs: [middle]
          cast: {birds: group tickbird, boy: person he}
          seen: <birds> stand round a boy, and spread their wings over him. He is wrapped in hillback wool, and very thin.
          twists:
            - truth: <boy> was carried off in a tuft of wool, and the birds take him for a newly dropped calf. They clean him, shade him and kill whatever comes near. He has learnt their calls. He is starving on the ticks that they bring. They would leave him for a larger decoy wrapped in the same wool.
              says: The big birds have eaten a shepherd boy, <here.way>. You can still hear him.
              fact: False. They are rearing <boy>.
              outcomes:
                - {when: The birds are given a decoy, now: "Great birds stand guard over a heap of wool. <boy> tags after the party, and can call tickbirds down or send them off."}
                - {when: He is left with food and a knife, now: "<boy> lives here by choice, and has begun to ride the birds. He carries messages for the party to any back in the herd."}
        - name: The pilots' moot
          needs: [strong]
          cast: {speaker: person}
          seen: Two hundred old people sit in a ring on the ground. They are the pilots, who steer the hillbacks by singing in their ears. Each has a tuning fork of horn.
          twists:
            - needs: [truth-1]
              truth: The lead pilot, <pilot>, has locked herself in her beast's ear at <source>. Their law forbids them to enter, so they want strangers to go. <speaker> heard her sing the herd off its road on purpose, weeping. She did it to spare a city on the calving marsh. They offer a tuning fork that opens her door.
              outcomes:
                - {when: The party takes the fork, now: "The pilots wait in their ring, and will sing whatever road the party brings back. <speaker> has kept it from the guards at <source>."}
                - {when: The moot is persuaded to break up, now: "A ring of flattened ground. Each pilot now steers alone, and hillbacks wander all over the country, nosing at ponds.", news: The herd has stopped keeping to its line.}
            - needs: [truth-2]
              truth: The lead pilot, <pilot>, has locked herself in her beast's ear at <source>. Their law forbids them to enter, so they want strangers to go. <speaker> saw her unseal the last verse of the herd's song. It says that hillbacks die in calving, and become mountains. They offer a tuning fork that opens her door.
              outcomes:
                - {when: The party takes the fork, now: "The pilots wait in their ring, and will sing whatever the party brings back. <speaker> has guessed that the herd is dying, and is learning the songs for it."}
                - {when: The moot is persuaded to go home, now: "A ring of flattened ground. The pilots are back in their ears, and report that their beasts have begun treading out places to lie down."}
            - needs: [truth-3]
              truth: The lead pilot, <pilot>, has locked herself in her beast's ear at <source>. Their law forbids them to enter, so they want strangers to go. <speaker> heard her sing the true road, and the beast refuse it. The herd is fleeing an invisible hunter, the Follower. They offer a tuning fork that opens her door.
              outcomes:
                - {when: The party takes the fork, now: "The pilots wait in their ring, under a roof, and will sing whatever the party brings back. <speaker> keeps watch on every cold night."}
                - {when: The moot is persuaded to arm, now: "Forges ring where the pilots sat. The riders are shoeing every horn with iron, and will give a hillback's aid to anyone who brings more.", news: The riders are buying all the iron there is.}
        - name: The early calf
          needs: [strong]
          cast: {girl: person she}
          seen: Under a roof of sailcloth lies a wet, blind creature the size of a tithe barn. People pass buckets of milk to it along a line.
          twists:
            - truth: It is a hillback calf, born months too soon, and its mother walked on without knowing. <girl>, a dairymaid, has kept it alive, and it knows her voice. It needs the warmth of a grown hillback's flank. Three hundred people could drag it to one, or the Flensers would give <coins 300> for it as it lies.
              says: They've started calving, <here.way>, by <here.landmark>. It'll all be over soon.
              fact: False. There is one calf, born too early.
              outcomes:
                - {when: The calf is brought to a cow, now: "A calf totters about among the legs of the herd, with <girl> on its head. She has planted an acorn there. It will carry the party anywhere, slowly.", news: There is a calf and a dairymaid is its pilot.}
                - {when: The calf is sold, now: "Stained sailcloth and a row of buckets. One cow has come back, and stands over the place. <girl> has become her pilot, and will steer her at the party if they return."}
        - name: The blind bull
          needs: [strong]
          cast: {keeper: person he}
          seen: A grey hillback, bare of everything but lichen, stands apart with his head resting on his mate's flank. One lamp burns in his ear.
          twists:
            - truth: He is blind and dying, and all his people have left but <keeper>, who is ninety. The bull will fall where he is next told to, and could dam a river, block a pass or bury an army. <keeper.first> will give that last command for whoever stays a night and learns the names of everyone who ever lived here.
              outcomes:
                - {when: The party chooses where he falls, now: "A track of dragging feet leads away from here, to a new grey hill. <keeper> has left the party his lamp, which any rider will honour."}
                - {when: He is left to stand beside his mate, now: "The bull has died on his feet, and not fallen. <keeper> keeps the empty town on top as a refuge, and the whole herd can be seen from it."}
      settlement-looks:
        - {id: props, text: "Every wall in <town> is propped, and all the crockery hangs in nets. The hillbacks are migrating past, a mile off, and talk pauses for each footfall."}
        - {id: print, text: "A third of <town> is a round lake, where one of the migrating hillbacks put its foot. The streets run down to the water and resume on the other side, and there is a ferry."}
        - {id: wool, text: "<town> is thatched, clothed and carpeted in the russet wool of the hill-sized beasts that are crossing the country. Small unknown flowers are coming up in it, on every roof."}
        - {id: shade, text: "A hillback, resting on her way to calve, has put <town> in shadow until noon each day. Ropes run from the rooftops up to the village on her back, with baskets going both ways."}
        - {id: wheels, text: "Everything in <town> has been put on wheels, down to the oven and the altar. A watcher on a mast counts the hillbacks of the great herd as they come over the horizon."}
      streets-by-day:
        - id: footfall
          text: A footfall closer than the rest brings a chimney down in <street>. Anyone under it must <save dex> or take <damage 1d6>. A crock with <coins 30> was built into it.
        - id: rider
          text: A woman from the back of a hillback stands swaying in <square>, sick from the stillness. Her town has walked on without her, and she pays <coins 30> in amber to be taken after it.
        - id: seedfall
          text: Fruit of no known kind rains off a passing flank, and everyone runs out with sheets. A turn's gathering is a week's food.

      streets-by-night:
        - id: lowing
          text: One of the herd calls, and every pot in the place hums. An old man on a roof is singing back. He will teach a tune that turns a hillback one stride aside, to anyone who helps him down.
        - id: flensers
          text: Four ruffians are rolling barrels of pitch towards the herd, to fire a straggler. They offer <coins 10> a head for help, or for silence.

      products:
        - name: hillback rope
          text: One hair, sixty feet long, is sold in <town> for <price 15>. It bears a loaded cart and cannot be cut with less than an axe.
        - name: hillback milk
          text: What drips from the herd is caught in sheets and sold in <town> as hard cheese, <price 8> a piece. One is a week's food, and the eater sleeps for twelve hours.

      troubles:
        - id: line
          cast: {singer: person}
          text: A migrating hillback is walking straight at <town>, and will arrive <due>. Her pilot is dead, and the only heir, <singer>, came down months ago for love and is hiding here. Only a pilot, singing in her ear, can turn her, and a pilot must stay there for life.
          deadline: {days: 24, now: "A line of round lakes runs through <town>, where the market and the granary were. <singer> digs in the mud beside the rest, and has told nobody.", news: A hillback has walked through a town., effects: {dear: <town>}}
          outcomes:
            - {when: The heir goes back up, now: "<town> stands, with a great curved track round it. The hillback grazes within sight, for <singer> will take her no further, and a lamp answers from one window."}
            - {when: One of the party learns the song, now: "<town> stands, and <singer> is married there. A hillback waits outside, with her whole village, for the only voice that she will now obey.", news: A stranger has turned one of the great beasts by singing.}
        - id: spring
          text: The weight of the migrating herd has pinched off the spring of <town>, and it has burst out in a footprint where foreign herd-followers are camped. They hold that whatever is in a print is theirs. <town.ruler> is arming. The followers have walked behind the herd all their lives, and would give up the spring to be taken ahead and shown a hillback's face.
          outcomes:
            - {when: The followers are shown a face, now: "<town> has the spring. The followers came back very quiet, and have settled there, their pilgrimage over. They track for the party for nothing."}
            - {when: The followers are driven off, now: "<town> has the spring, behind a palisade. The followers have told every rider, and no pilot now troubles to steer round its roads.", effects: {close: <town>}}
        - id: fallen
          cast: {reeve: person}
          text: A wood slid off a migrating hillback on to the fields of <town>, with its wildlife. A fleece lion in it takes a sheep every night. <reeve> wants it burnt. It is the only wood of its kind, its bark cures fever, and the lion would leave if it were led to a hillback.
          outcomes:
            - {when: The beast is led back to the herd, now: "<town> has a blue wood at its gate, and sells fever bark to the whole country. <reeve> gives the party six doses.", news: There is a cure for fever now.}
            - {when: The wood is burnt, now: "<town> has its fields back, black and rich. What lived in the wood has scattered into the ditches, and <reeve> allows nobody out after dark.", effects: {roam: <town>}}
        - id: milk
          cast: {nurse: person she}
          text: When the migration ate the crops, <nurse> fed the infants of <town> on hillback milk. They are thriving. The eldest is two years old and five feet tall, and all of them stand at the wall, lowing after the herd. The herd's riders rear their own guards so, and would take them. Weaning would stop the growth, but the place has no other food for them.
          outcomes:
            - {when: The children go to the riders, now: "<town> has few infants. Huge, gentle children wave from a hillback that never grazes far off, and <nurse> goes up daily with the mothers."}
            - {when: They are weaned and kept, now: "The children of <town> have stopped growing, and are as strong as oxen. They always know where the nearest hillback is, and <nurse> will ask them for the party."}
        - id: fire
          cast: {warden: person}
          text: <warden> keeps the migrating hillbacks off <town> with a ring of bonfires, and has burnt every fence and fruit tree. Each beast that shies goes through someone else's farm, and those farmers are gathering with buckets. A hillback's own cast horn, blown here, would turn them gently.
          outcomes:
            - {when: A horn is brought and sounded, now: "A horn as long as the street lies in <town>, and <warden> steers the herd with it along an agreed lane. The farmers bring the party the first of everything."}
            - {when: The fires are kept up by force, now: "<town> is whole, and sits in a waste of stumps and round lakes. Nobody is left to bring food to market.", effects: {dear: <town>}}
      residents:
        - {id: counter, job: shepherd, text: "<them> has counted the herd from a roof since it began, and knows six hundred beasts by sight. <them.first> wants word of a lame one with a red tower, who has not come by, and trades the course of any beast for it."}
        - {id: rider, job: rope-splicer, text: "<them> was born on a hillback, fell off at six, and has waited here ever since. That beast is somewhere in this herd. <them.first> remembers a white gate on it, and will rig ropes and climb for any party that helps to look."}
        - {id: gardener, job: gardener, text: "<them> has raised ninety unknown plants from the herd's dung, and tried each. <them.first> shares the one that lets a person go three nights without sleep, for a cutting from the woods on the herd's leader."}
        - {id: priest, job: priest, text: "<them> preached that the world was made for people, and lost that faith on seeing the hillbacks. <them.first> asks to be taken to look one in the eye, and will tend the party's wounds on the way."}
      rumours:
        - {id: steer, text: "The riders steer them. They tread on whoever hasn't paid.", fact: "Mostly false. A pilot can shift a stride or two, and only the leader's chooses the road."}
        - {id: stone, text: "They're only hills with a spell on. Cold iron stops them dead.", fact: "False. <harpooner> killed one with iron, through the ear, and it bled for a month."}
        - {id: door, text: "The first of them is down on her knees, <source.way>, and there's a woman shut up in her head.", fact: "True. <pilot> is in the ear, at <source>."}
        - {id: city, needs: [truth-1], text: "A pedlar told me they rang the bells for a week in some great city, the night the herd turned our way.", fact: "True. It stands on the old calving marsh."}
        - {id: bribe, needs: [truth-1], text: "Their pilot was paid a shipload of gold to bring them down on us.", fact: "Half true. <pilot> turned them, for pity, and thought that this land was empty."}
        - {id: names, needs: [truth-2], text: "Where I was born, the peaks are called the Cows, and the old folk put out hay for them.", fact: "True. Those mountains are an earlier herd, turned to stone."}
        - {id: plague, needs: [truth-2], text: "They've a murrain. I struck a light on one's ankle, it was that hard.", fact: "Wrong about the cause. The cows turn to stone as their time comes."}
        - {id: young, needs: [truth-3], text: "Nine hundred head and hardly a young one. They eat their own, you know.", fact: "False. An invisible hunter, the Follower, has eaten two crossings' calves."}
        - {id: stars, needs: [truth-3], text: "On frosty nights the stars ripple, low down, behind the herd. Like something walking in front of them.", fact: "True. It is the Follower, an invisible beast that hunts the herd."}
      weather:
        - {id: breath, text: "Warm fog, smelling of hay. The herd is upwind."}
        - {id: moult, text: "Russet wool drifts down all day from the passing hillbacks, and gathers in the hollows."}
        - {id: shake, text: "A hillback shakes herself, miles off. Ten minutes of rain, leaves and grit."}
        - {id: dust, text: "The dust of the migration turns the sun copper. Vast legs come and go in it."}
      monsters:
        - name: flenser
          plural: flensers
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A labourer black with oil, in spiked boots, with a blade on a ten-foot pole.
          special: Strikes first against shorter weapons, and climbs any hide or timber at a walk. Fire does double harm to one.
          want: A year's wages from one carcass, and to get out before it shifts.
          doing: [Whetting a blade as long as an oar, Rolling a cask of oil, Scrubbing at hands that will not come clean]
          clues: [Rows of spike holes, A rainbow slick on a puddle]
          fresh-clues: [A reek of boiled fat, A hauling song]
          sounds: [a long wet tearing, a cauldron muttering]
          alarm: Broach a cask across the floor, and stand behind it in spiked boots.
        - name: horn warden
          plural: horn wardens
          kind: folk
          tags: [talks]
          hd: 3
          ac: 5 [14]
          morale: 10
          number: 1d4
          lair: 2d4
          where: [land, underground]
          look: A rider eight feet tall, reared on hillback milk, in armour of pared horn. It sways as it stands.
          special: Once a fight it lows, and all within thirty feet must <save str> or fall. On ground that keeps still it has <attack -2>.
          want: That nothing should startle the Foremost, who leads the herd.
          doing: [Oiling a crack in the horn, Listening with one palm on the ground, Carrying a lost lamb in one hand]
          clues: [Long bare footprints that weave, A curl of horn like a wood shaving]
          fresh-clues: [A hum felt in the breastbone, A smell of warm milk]
          sounds: [deep slow humming, plates of horn clicking]
          alarm: Put out all fire, then drum on the wall so that she tilts her head.
        - name: tickbird
          plural: tickbirds
          kind: bird
          tags: [flier]
          hd: 2
          ac: 7 [12]
          morale: 7
          number: 1d4
          lair: 2d4
          where: [land]
          look: A slate-blue bird as tall as a door, with a scarlet bill made for prising.
          special: On a hit, <save str> or lose a shield, helmet or pack. It takes anything in armour for a tick, and ignores the unarmoured.
          want: To keep the herd clean of small, hard, crawling things.
          doing: [Cracking a helmet on a stone, Walking head downward on a wall, Wiping its bill on both sides]
          clues: [A breastplate opened like a mussel, A blue feather as long as an oar]
          fresh-clues: [A hissing cry from overhead, A shadow that stops when the party does]
          den:
            name: the Anvil
            seen: A flat rock is heaped round with split shells, some of giant ticks and some of steel. A nest of russet wool overhangs it.
            truth: <them> bring their catch here to break. A knight has been in the nest for a week, unhurt, having got out of her armour in time, and dares not climb down. A chick that hatches in someone's arms will carry them when grown.
            signs:
              - A gauntlet lies on the ground, dropped from a great height.
              - An empty tick, the size of a shield, has one neat hole in it.
              - A helmet has been carried off, split open and dropped.
            says: Take your mail off if you're going <here.way>. The birds there have a hatred of soldiers.
        - name: fleece lion
          plural: fleece lions
          kind: beast
          tags: [man-eater]
          hd: 3
          ac: 6 [13]
          morale: 7
          number: 1d2
          lair: 1d4+1
          where: [land]
          look: A long grey cat with hooked feet and moss in its coat, bred to hunt on the steep sides of a hillback.
          special: It drops from above for <attack +2>, and hangs on. On level ground it can barely run.
          want: To get back up. It fell with the moult, and is starving on the level.
          doing: [Clinging to the side of a rock, Kneading a tuft of russet wool, Calling towards the horizon]
          clues: [Claw marks that go up and do not come down, A carcass hung on a sheer face]
          fresh-clues: [Grit trickling from overhead, A purr like a cart on a bridge]
          den:
            name: the Fallen Fleece
            seen: A mat of hillback wool, as big as a hill fort, has come away whole. It is full of tunnels, and ferns grow on it.
            truth: <them> came down inside it, and have eaten everything else that did. Riders' goods are tangled all through, with a bale of spice worth <coins 120>. A rope from here to any passing hillback would let them climb home, and they would go at once.
            signs:
              - A goat has been wedged at the top of a tall stone.
              - Something with hooked feet has dragged itself along here on its elbows.
              - A rag of russet wool has been licked into a nest and slept in.
            says: There's a fortune in wool lying <here.way>. Three parties have gone to fetch it, and none is back.
      encounters:
        - {id: followers, who: pilgrim, number: 2d4, doing: "Walking behind a hillback, as their people have for a thousand years", clues: ["Sledge tracks inside a vast footprint", "A slow song with one beat to the minute"]}
        - {id: trader, who: pedlar, number: "1", doing: "Climbing down from a passing hillback with a pack of unknown spices", clues: ["A rope's end trailing along the ground", "A voice from the sky, calling to stand clear"]}
        - {id: turners, who: soldier, number: 1d4+2, doing: "Galloping beside a hoof with drums, trying to turn it from their lord's land", clues: ["A burst drum", "Trumpets, faint under a great slow tread"]}
        - {id: trodden, who: bandit, number: 1d4+1, doing: "Asking for food with scythes in hand, since a hillback trod on their village", clues: ["A door, carried a long way and dropped", "Whole families keeping out of sight"]}
        - {id: bird, who: tickbird, number: 1d2, doing: "Tearing the roof from a cart, while the carter lies beneath", clues: ["A barrel prised open", "A tapping like a slow mallet"]}
        - {id: markers, who: flenser, number: 1d4, doing: "Following a lame hillback, and measuring her stride", clues: ["Stakes tipped with black grease", "Spiked boots on stone"]}
      factions:
        - name: the Flensers
          id: flensers
          cast: {town: settlement}
          members: flenser
          seen: Whalers, butchers and ruined farmers who have killed one hillback and are still digging it out. Their lamps burn all night, and they are never hungry.
          leader: <leader> once watched a village starve, and has worked out that one beast would feed the country for nine years.
          want: Ten more carcasses before the herd moves on, and then the calves.
          quarrel: <rival> put cattle before people. The Flensers cut their ladders, with climbers on them.
          offer: A hundredth share in the next kill, or <coins 150> now, for a plan of the ear at <source>.
          hall: <us> have a hall roofed with one shoulder blade. Anyone may eat there free, in return for a day's hauling.
          steps:
            - {deed: "They take all the iron and rope in <home> for a second harpoon.", sign: "There is not a nail to be had in <home.name>. The Flensers have even bought the hinges.", effects: {dear: <home>}}
            - {deed: "They dig a pitfall a quarter mile wide across the road at <town>.", sign: "The road from <town.name> ends at a trench, roofed with whole trees.", effects: {close: <town>}}
            - {deed: "They lame a cow near <town>, and their gangs camp round her, waiting.", sign: "A hillback has been crying outside <town.name> for days. Men with long blades turn travellers away.", effects: {roam: <town>}}
            - {deed: "They feed <town> for nothing until it throws out <town.ruler>, who forbade the killing.", sign: "<town.name> has a new ruler, and meat three times a day.", effects: {depose: <town>}}
            - {deed: "They make <town> their boiling yard, and put captured riders to the vats.", sign: "The Flensers hold <town.name>. Its smoke can be seen from everywhere.", effects: {take: <town>}}
            - {deed: "They fire a cow's forest to drive her into the pit, and she runs through <town>.", sign: "A burning hill went through <town.name> in the night. The oil stores caught.", effects: {burn: <town>}}
          agents:
            - A cook for <us> gives away broth here, and notes who has lost most to the herd.
            - A deserter from <us> cannot sleep. He was working inside the bull when its heart beat once more.
          signs:
            - A barbed iron as long as a boat lies bent double.
            - A slab of hide, a yard thick, has been set up as a shelter.
            - A rider's ladder lies in a heap, cut through at the top.
          doing: [Pacing out a pitfall, Hauling a sledge of meat to a hungry farm, Practising with a great crossbow on a cliff]
          clues: [A trail of oil drops, Crows gorging on a strip of fat]
          fresh-clues: [Greasy smoke, A windlass clanking]
        - name: the Outwalkers
          id: outwalkers
          members: nomad
          member: outwalker
          special: Fights from ten-foot stilts, out of reach of short blades, and is as fast as a horse.
          seen: Riders on stilts who go ahead of the herd, and remove whatever might hurt a foot. They pull down spires as they would draw thorns.
          leader: <leader> saw a hillback die of a steeple in her foot, and carries its iron spike as a staff.
          want: A smooth, dark, silent country for the calving, with nobody in it.
          quarrel: <rival> have killed a bull on whom eight hundred people lived. The Outwalkers mean to kill one flenser for each.
          offer: A house and orchard on a hillback, for getting the people of <near> to leave without bloodshed.
          seat:
            name: the Stilt Camp
            seen: Hammocks hang sixty feet up between leaning poles, all kept swinging by a child with a cord. Nothing touches the ground but the fire.
          steps:
            - {deed: "They pull down every spire and gable point in <near>, as dangers to the foot.", sign: "People on stilts came through <near.name> by night, and threw down every spire."}
            - {deed: "They take up the bridges and paving outside <near>, to soften the way.", sign: "The road from <near.name> has been torn up for miles.", effects: {close: <near>}}
            - {deed: "They patrol round <home>, putting out every fire that might startle a cow.", sign: "Stilt-walkers are dousing camp fires and kilns all round <home.name>.", effects: {roam: <home>}}
            - {deed: "They lead three cows on to the fields of <home>, to fatten them for calving.", sign: "The hillbacks were brought to the fields of <home.name> on purpose. Nothing is left.", effects: {dear: <home>}}
            - {deed: "They occupy <near>, and number its people for removal.", sign: "The Outwalkers hold <near.name>. No hammer, bell or hearth is allowed.", effects: {take: <near>}}
            - {deed: "They hoist all <near> on to a hillback, willing or not, and rake the site level.", sign: "The people of <near.name> were seen going by, very high up, calling to their neighbours.", effects: {empty: <near>}}
          agents:
            - One of <us> lodges in a loft here, and is marking the sharpest roofs with red clay.
            - A stilt-walker of <us> lies here with a broken leg, nursed by people whose house he pulled down.
          signs:
            - A line of red stakes runs dead straight, one to every two hundred paces.
            - Every pointed stone for a mile has been turned over to lie flat side up.
            - A boundary pillar has been wrapped in wool, to a thickness of six feet.
          doing: [Staking out the next day's footfalls, Taking a barn apart, Tasting the soil]
          clues: [Small round holes three yards apart, A dab of red clay above head height]
          fresh-clues: [Heads moving along above the skyline, A clacking of long poles]
          says: There are giants camped <here.way>, by <here.landmark>, all legs. They tore the roof off my sister's house.
          fact: Wrong. They are <us>, on stilts.
      sides:
        - {id: aboard, text: "They have got a foothold on a hillback, and keep their stores and prisoners there. It is nearing the herd's guards, and they need climbers to get everything off."}
        - {id: trodden, text: "Their old seat is at the bottom of a footprint, with their treasury. <leader> has promised <flensers> fifty hands for the next kill."}
        - {id: stakes, text: "They move the red stakes with which <outwalkers> mark where hillbacks will tread, and sell the ground as safe. It does not turn the beasts, and people have died."}
        - {id: omen, text: "A hillback looked at <leader>, who took it for a summons. They now guard that beast, and fight anyone who would harm it."}
      contests:
        - name: The spare pilot
          cast: {child: person, lord: person, aunt: person she}
          summary: <child>, aged ten, has a voice that any hillback will obey. <lord> wants it to turn a beast from <two>; <aunt> wants it for a pilotless cow. Either turning sends a beast through <four>.
          ends:
            - at: wild
              name: The goose pen
              seen: A child is singing to some geese. A mile away, a hillback has stopped and turned its head to listen.
              text: <child> is an orphan of ten, whose voice any hillback obeys. People from <two> and <three> each want a beast turned, which would send it through <four>. <child.first> will go with whoever asks kindly, and knows nothing of that.
              says: There's a spot <here.way>, by <here.landmark>, where the hillbacks dance.
              fact: Half true. They are doing what <child> sings.
            - at: settlement
              text: <lord> has sunk a fortune in the only granary for miles, and it stands in the herd's line. <lord.first> has heard of a singing child near <one.landmark>, who could turn the herd, and offers a house to whoever brings the child.
            - at: wild
              name: The ring trench
              seen: A hillback walks round and round in a trench of her own making. A woman sits on the rim with a rope ladder.
              text: The cow's pilot died without an heir, and four hundred riders are running out of water. <aunt> wants a child near <one.landmark>, whose singing hillbacks obey, as the new pilot. A pilot stays in the beast's ear for life, and the only way out of the trench points at <four>.
            - at: wild
              name: The sick camp
              seen: Rows of people with crushed limbs lie under awnings, on the one strip of ground where no hillback has trodden.
              text: They cannot be moved again. The strip is safe only while the beasts keep their present lines, and a child at <one>, whose singing they obey, is being asked to turn them by people at <two> and <three>. With a month's teaching, the child could thread a beast between the tents.
          outcomes:
            - {when: The child turns the herd from the granary, now: "<child> lives in silk at <two>, which has bread for everyone. A footprint lies across half of <four>, and the cow at <three> has been abandoned."}
            - {when: The child becomes a pilot, now: "<child> lives in a hillback's ear, and <aunt> sends the party fruit. The granary at <two> is flat, and the injured at <four> were dragged clear, most of them.", effects: {dear: <two>}}
            - {when: The child is hidden and taught, now: "<child> practises at <one>, and can place a hoof to the yard. <four> is safe. <lord> and <aunt> have each lost much by the wait, and say whose fault it is."}
      valuables:
        - {id: fork, text: pilot's tuning fork of black horn, short: fork, worth: 3d6*10, origin: handed down through one whole crossing}
        - {id: stone, text: polished crop-stone of green jade, short: jade, worth: 4d6*10, origin: rolled round the world in a hillback's stomach}
        - {id: shawl, text: shawl of hillback underwool, short: shawl, worth: 2d6*10, origin: woven by riders with a map of their beast, bulky: true}
      magic-items:
        - name: the Long Stride
          bulky: true
          text: A pair of sandals cut from a hillback's hoof. Once a day their wearer may take one step of two hundred paces. Whatever is under the foot when it lands is crushed.
          power: 3
        - name: the Calf's Caul
          text: A grey scrap, a thousand years old. No natural beast will attack its wearer unless harmed first, and any that is in milk will try to lead them away.
          power: 2
      edges:
        - {id: track, where: [land], text: "The herd's track, twenty miles wide, going back round the world. It is a chain of round lakes and young forest, and whole nations are walking up it."}
      builders:
        - name: The ear that was lied to
          needs: [source, truth-1]
          names: [the Pilot's Horn]
          text: <founder> of <age> climbed the Foremost on an earlier crossing, and cut these halls in her horn, down to the ear.
          traces:
            - A carving shows calves dropping softly into a marsh, among cranes.
            - A spyglass lies here, beside a sketch of countless lit windows.
            - On a painted map this country is blank, and marked NOBODY.
          clue: Cut in the horn, WHOEVER WOULD LIFT THE FORK, FIRST TELL HER SOMETHING TRUE.
          prize: the great gold fork of the pilots
          goal:
            name: The ear
            draw: [1 dais centre]
            seen: A grey membrane fills one wall, trembling. Verses are cut all round it. A gaunt woman with a golden **fork** is singing, over and over, that this is the place.
            text: <pilot> led the herd here to spare a city, and thought this country empty. She asks how many live here. The fork (<prize.worth>) is quiet for one who has just spoken a truth aloud. Otherwise it shrieks, and the Foremost tosses her head for <damage 2d6>.
        - name: The ear that is turning to stone
          needs: [source, truth-2]
          names: [the Pilot's Horn]
          text: <founder> of <age> climbed the Foremost on an earlier crossing, and cut these halls in her horn, down to the ear.
          traces:
            - The horn here has turned to banded agate, and the edge of the change is creeping.
            - A carving of a mountain range has been given eyes, lately, with a knife.
            - A broken seal lies here, marked FOR THE LAST PILOT.
          clue: Cut in the horn, THE GREEN STONE COMES AWAY TO A LULLABY. DO NOT STRIKE IT.
          prize: the first emerald of a new mountain
          goal:
            name: The ear
            draw: [1 crystal far-wall]
            seen: A grey membrane fills one wall, and a green **crystal** is growing from its rim. A woman leans beside it, stroking the wall.
            text: <pilot> has learnt that the herd will calve and turn to mountains. She shows the last verse of its song, a lullaby, and asks who will tell her people. The emerald (<prize.worth>) comes away while it is sung. Struck off in silence, it makes the Foremost flinch for <damage 2d6>.
        - name: The ear that listens behind
          needs: [source, truth-3]
          names: [the Pilot's Horn]
          text: <founder> of <age> climbed the Foremost on an earlier crossing, and cut these halls in her horn, down to the ear.
          traces:
            - A carving shows calves, and over them the outline of a vast hunting beast.
            - An old gouge, furred with frost, goes clean through the wall.
            - Every spyhole on the rearward side has been worn smooth by faces.
          clue: Cut in the horn, WRAP THE TOOTH IN HER WOOL, OR IT WILL FREEZE YOUR ARM.
          prize: a splinter of clear and freezing tooth
          goal:
            name: The ear
            draw: [1 crystal centre]
            seen: A grey membrane fills one wall. A woman lies against it, holding up a hand for silence. A glassy **splinter**, as long as a sword, is lodged above her.
            text: <pilot> lets anyone listen to the far-off tread of the Follower, which hunts the herd. The splinter (<prize.worth>) is from its tooth, and has pained the Foremost for a thousand years. Drawn with wool, it earns her trust. Drawn otherwise, it freezes the arm for <damage 2d6>.
        - name: The fallen bull
          needs: [outpost]
          names: [the Fallen Bull, the Red Quarry, Carcass Hill]
          text: A hillback lies here, killed, on top of old workings of <age>. The Flensers have driven galleries through both.
          traces:
            - A rib crosses overhead, with a mason's marks on it.
            - A cottage door has come down from above, with its wreath still on.
            - The wall is faintly warm, even now.
          clue: Chalked up by a foreman, DRAIN THE HEART BEFORE YOU TOUCH THE STONE.
          prize: a heartstone like a red moon
          goal:
            name: The heart
            draw: [1 pool centre]
            seen: Ribbed walls rise into the dark. A glowing red **stone** lies in a pool, and cords as thick as trees lead away from it.
            text: The stone (<prize.worth>) can be lifted once the pool is bailed, which takes an hour. Moved while wet, it makes the heart beat once more, for <damage 2d6> to all inside.
      ruins:
        - id: tilted
          needs: [source]
          text: When the Foremost knelt, every floor tilted, and <pilot> barred the doors.
          traces: [Everything loose has slid to one side and been left there., A lamp hangs well out of the upright.]
          rule: These halls are in the horn of a living hillback, who breathes once a turn, and the floors tilt further as she does. Anything round or loose then rolls towards <goal>. Singing steadies her, and the room stays level while it lasts. A flame against the wall makes her toss her head, and all must <save dex> or fall.
          folk:
            - Walking aslant, on ropes, and humming
            - Carrying a covered dish to <goal>, and another back untouched
            - Rubbing oil into a crack in the horn
            - Listening at the wall, and counting between her pains
          beasts:
            - Sliding slowly down the floor as she breathes out
            - Crusted with the mud of swifts' nests
            - Pressed against the warm wall, in time with her pulse
        - id: settling
          needs: [outpost]
          text: The carcass is settling, a foot or so each day.
          traces: [A prop has been driven into the floor like a nail., Oil wells slowly from a crack.]
          rule: The carcass groans a round before it settles, which it does on any loud noise. Whoever is not beside a rib or a prop must then <save dex> or be pinned for a turn. Flames burn blue near gas, and go up if carried further.
          folk:
            - Dragging a strip of blubber as long as a street
            - Driving roped villagers towards <there>
            - Hammering in a prop, and watching it bend
            - Testing the air with a candle on a pole
          beasts:
            - Gorged, and slick with oil
            - Burrowing into the wall, which is meat
            - Half pinned by a sag of the roof, and working loose
      entrances:
        - {id: horn, needs: [source], opening: stair, text: "Nine hundred steps wind up the horn to a carved porch. The whole stair rises and sinks with her breath."}
        - {id: mouth, needs: [outpost], opening: cave, text: "A cart track runs in between two flat teeth, each as large as a house. Dead orchards hang overhead."}
      tenancies:
        - name: The pilot's household
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep everyone from <pilot>, by her order, and leave her meals at the door.
          want: To be told that the herd is still on its road.
          seat: Their captain, <tenants.leader>, passes anyone who comes as a midwife, or will swear to bring back the pilot's own words.
          lair:
            name: The captain's watch
            draw: [1 table wall]
            seen: A **plumb line** hangs far out from the wall, over a chart of the herd's road. Hammocks hang at the same slant.
            text: The captain marks a day's march on it each morning, and will not admit that the herd has stopped. It also shows the way to the ear.
            hides: In a sea chest lashed to the high side, with the household's unpaid wages
          token:
            seen: A **drumstick** as long as an oar hangs by a worn patch on the wall.
            text: Three beats make the Foremost tilt her head. Everyone in the horn who is not holding on must <save dex> or slide to the far wall.
          traces: [A hammock nine feet long swings by itself., A bowl of milk as wide as a shield has been left to cool.]
          says: There are ogres in the big one's horn, at <dungeon>, <here.way>. They've eaten the pilot.
          fact: False. <tenants.who> are her kin, and are worried about her.
        - name: The deep gang
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) are cutting towards the heart, and use the bull's own villagers to dig.
          want: The heartstone, before the roof comes down or their masters hear of it.
          seat: Their ganger, <tenants.leader>, will free the villagers for anyone who goes into the heart first.
          lair:
            name: The ganger's rib
            draw: [1 great-bone centre]
            seen: A hut is built under the one **rib** that has not cracked. Flensing spades stand round it like a fence.
            text: Notches on it show the roof's fall. It sinks a foot each time that the party sleeps, and nine feet more will shut the way to the heart.
            hides: Sunk in a keg of clear oil, where it can be seen and counted
          token:
            seen: A white **sinew**, as thick as a mast, has been laid bare and hung with warning rags.
            text: Cutting it makes a leg kick. The alarm is raised, and every flenser runs outside for an hour.
          traces: [A rider's feather cloak has been used to wipe a blade., Small bare footprints go by in a chained line.]
          says: They pay a week's wage a day at <dungeon>, <here.way>, and all you can eat.
          fact: Out of date. <tenants.who> now use captives.
      dungeon-hooks:
        - {id: sister, needs: [source], text: "The sister of <pilot> has come down to <near>. She sends a letter, begging her to open her door, and will guide whoever carries them."}
        - {id: seed, needs: [outpost], text: "The people who lived on this dead hillback kept one seed of every tree that ever grew on him, in a box. Any rider would give a home for it."}
      rooms:
        - name: Ring gallery
          needs: [source]
          seen: The horn's **rings** show in the wall, one to a year, each labelled with where the beast then was.
          text: Counting back finds the true date and place of any great event in three thousand years.
          hides: In the crack of a famine year
          folk: Lettering the newest ring
        - name: Singing school
          needs: [source]
          draw: [1 bench wall]
          seen: Small benches face a clay **model** of an ear, taller than a man. Three notes are painted over it.
          text: The notes mean left, right and gently. Any hillback obeys them, for one stride.
          hides: Inside the model
          folk: Humming a child's exercise
        - name: Room of soils
          needs: [source]
          draw: [1 shelves wall]
          seen: Jars fill the **shelves**, each holding earth picked from the beast's hoof in a different land.
          text: The last jar is from <home>, and has a child's ring in it. The parents there would lodge whoever brought it back.
          hides: In the jar of black sand
          folk: Smelling a jar with closed eyes
        - name: The pulse
          needs: [source]
          draw: [1 pillar centre]
          seen: A living **vein** runs from floor to roof, as thick as an oak. Sick-beds have been slung against it.
          text: An hour's sleep against it is worth a night's, once a day. It also slows the heart, which holds off any poison for a day.
          hides: In a sling
          folk: Timing the beat with a cord
        - name: Swifts' loft
          needs: [source]
          draw: [1 nest wall]
          seen: Mud **nests** crust the walls, layer on layer. Wind comes through a hundred small holes.
          text: A message tied to a nest is carried by dusk to any back in the herd.
          hides: In an old nest
          folk: Unrolling a tiny letter
        - name: The pilots' rest
          needs: [source]
          seen: Ninety **faces** show dimly in the wall, where the horn has grown over the dead pilots. All have their mouths open.
          text: Touch a fork or blade to one, and it sings its own stretch of the road.
          hides: In the empty niche at the end
          folk: Polishing a face
        - name: Canopy store
          needs: [source]
          draw: [1 rack wall]
          seen: Bundles of silk and cord hang in a **rack**, under a picture of a person drifting down like thistledown.
          text: Each bundle opens to bear one jumper from any height. One in six is moth-eaten, which shows if it is unpacked.
          hides: Folded in the silk
          folk: Repacking a bundle with great care
        - name: Try-works
          needs: [outpost]
          draw: [1 cauldron centre]
          seen: A **cauldron** stands over a fire of gristle. The oil in it is as clear as water.
          text: A flask of it burns for a week, and its light calms natural beasts. There is enough for three.
          hides: Under the ladles
          folk: Skimming the oil
        - name: The swallowed things
          needs: [outpost]
          draw: [1 rubble scattered]
          seen: Boulders worn round by a stomach lie in **heaps**. Among them are an anchor and the head of a colossal statue.
          text: A turn's search finds <coins 40> in the money of no known country, rubbed smooth.
          hides: In the statue's mouth
          folk: Cracking a boulder to see inside
        - name: The lung
          needs: [outpost]
          seen: Pale **vaults** branch overhead, finer and finer. The air is sweet, and smells of a meadow on another continent.
          text: This is the dead hillback's lung, and holds his last breath. A bladder filled here gives an hour's air.
          hides: Up a side branch
          folk: Sitting and just breathing
        - name: The sunken shrine
          needs: [outpost]
          draw: [1 altar centre]
          seen: A village **altar** has fallen through from the bull's back. Fresh crumbs have been put on it.
          text: The captives leave messages beneath it. They will rise when they hear three knocks.
          hides: Under the altar cloth
          folk: Standing bareheaded and ashamed
        - name: The old wound
          needs: [outpost]
          seen: A bronze **spearhead** the size of a plough is sunk in the wall, wrapped in layers of pearl.
          text: Someone tried to kill this beast on an earlier crossing. The pearl can be chipped off for <coins 50>, noisily.
          hides: In the socket
          folk: Tapping at the pearl
        - name: Marrow shaft
          needs: [outpost]
          draw: [1 pit centre]
          seen: A windlass stands over a round **shaft** with ivory sides. White mushrooms crowd its lip.
          text: The shaft is a hollow leg bone. Three meals of marrow are left, and each knits a broken bone overnight.
          hides: In the bucket
          folk: Winding up a bucket
      dressing:
        - {id: breath, needs: [source], text: "The floor lifts a little, waits, and sinks."}
        - {id: amber, needs: [source], text: "Daylight comes through a thin place in the horn, the colour of honey."}
        - {id: cud, needs: [source], text: "From far below comes a slow grinding, as she chews."}
        - {id: roots, needs: [outpost], text: The roots of a dying orchard hang through the roof.}
        - {id: oil, needs: [outpost], text: Everything shines with a film of oil.}
      traps:
        - name: The itch
          needs: [source]
          seen: Stiff **bristles**, waist high, grow across the floor. A handrail has been fixed beside them.
          text: Brush one and the great beast twitches. All must <save dex> or be thrown against the roof for <damage 1d6>.
          avoid: Hold the rail, or wet the bristles flat.
        - name: The gas pocket
          needs: [outpost]
          seen: The wall bulges in a tight grey **blister**. Someone has left a lamp well short of it.
          text: A flame within ten feet bursts it. All must <save dex> or take <damage 1d6>.
          avoid: Pass in the dark, or prick it from afar and wait.
      specials:
        - name: The back of the eye
          needs: [source]
          draw: [1 mirror wall]
          seen: A shaft of polished horn throws a **picture** on the wall, of the country as the great beast sees it. People do not appear in it.
          text: Whoever stands in the light is seen by her, for the first time. No hillback will ever tread on them. They must <save wis> or think at her pace for a day, acting last in every round.

regions:
  - name: the Cloud Pastures
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate, cold]
    text: Clouds come down here to graze. They settle at dusk, each as big as a parish, drink the dew and suckle their young, and at sunrise they lift off together with the water streaming from their undersides.
    custom: A camp on soft green ground is inside a cloud by morning, 3 times in 6. Sleepers who are not pegged down must <save dex> or be carried off, and set down one hex downwind. Clouds never lie on stones.
    pieces:
      landmarks:
        - name: the Thunderhead's Bed
          centrepiece: true
          text: Clouds come down to graze here, and the oldest has grown too heavy to rise. She stands four miles high on a plain of beaten mud, violet at the foot and gold at the crown, and the others come to lean on her.
          do: Her flank bears anyone barefoot and without metal. The climb takes a day and shows every landmark within four hexes. Metal draws lightning, for <damage 3d6>.
        - name: the Calving Hollow
          text: A dozen newborn clouds, no bigger than haycocks, wobble about a bowl of wet moss. They cannot yet hold their rain, and each stands in its own puddle.
          do: One will follow a dish of warm water, raining a barrelful daily. After 1d6 days its mother comes for it, with hail.
        - name: the Combing Thorns
          text: A line of hawthorns has been bent flat by clouds scratching themselves. White tufts hang from every twig, straining gently upwards, and a few have a rainbow caught in them.
          do: An hour's picking fills a sack with cloud wool. Stuffed under a coat, it turns one fall of any height into a drift.
        - name: the Herders' Cobbles
          text: Round platforms of sharp flint stand a yard above the turf, each with a dry hut on it. Tall ladders stand ready for milking the clouds that graze here at dusk, their top rungs green with damp.
        - name: the Hailstone Rut
          text: Two storms fought here over a herd of grazing clouds. The turf is ploughed and scorched for a mile, and hailstones as big as cheeses still lie in the deepest gouges, under a thatch of straw.
        - name: the Grounded Shadow
          text: Thirty acres of cool shade lie on the turf under an empty sky. The cloud that cast it died here. Ferns grow right to its edge, and passing clouds slow down.
      situations:
        - name: The hobbled cloud
          cast: {farmer: person, town: settlement}
          seen: A small grey cloud strains at a net of wet ropes, pegged down behind a bank. A farmer is loading barrels beneath it.
          twists:
            - truth: <farmer> has been wringing it since the wells of <town> turned foul, and thirty households drink nothing else. It is half the size it was. Its herd is gathering over the town, and will flood it <due> unless the captive is freed. Loosed near the bad wells, it would flush them clean as it went.
              says: Somebody's found a new spring <here.way>. Sweetest water you ever had, and it comes by the barrel.
              fact: Wrong about the source. <farmer> is wringing a captive cloud.
              deadline: {days: 6, now: 'A torn net lies behind the bank, among burst barrels. The herd has its calf back. <farmer> is shovelling silt, and no cloud will come near.', news: 'The clouds have burst over <town>, and spoilt its stores.', effects: {dear: <town>}}
              outcomes:
                - {when: It is loosed at the bad wells, now: 'Wet ropes rot behind the bank. The wells of <town> are sweet, and a small grey cloud sometimes follows the party, to shade them or fill their skins.', news: The wells of <town> run clean again.}
                - {when: It is freed where it lies, now: 'The pegs are pulled and the herd has moved on. <farmer> hauls water six miles for thirty households, and expects the party to take a turn.'}
        - name: Washing in the sky
          cast: {rider: person, kin: resident}
          seen: A knotted line of shirts and harness hangs from a low cloud. Its end sweeps along thirty feet above the ground.
          twists:
            - truth: <rider> was carried up asleep by a grazing cloud six years ago, lives on birds' eggs, and has grown too light to climb down. Fifty pounds of ballast tied to the line would do it. <rider.first> has seen the roof of every place within ten hexes, and wants only to go home to <kin> in <kin.home>.
              secret: Without stones in the pockets, <rider.first> will drift off again at the first sunrise.
              says: <kin> lost family to the wolves <here.way>. They never found so much as a boot.
              fact: False. <rider> is alive, on top of a cloud.
              outcomes:
                - {when: The rider is brought down and weighted, now: 'A line of shirts trails from an empty cloud. <rider> walks about <kin.home> in lead shoes, and will draw any place nearby as it looks from above.', news: Someone has come home to <kin> after six years in the sky.}
                - {when: The kin is sent up instead, now: 'Smoke rises from a low cloud, where <rider> and <kin> keep house. They let down a basket for bread, and send back word of all that moves below.'}
      encounters:
        - id: driving-stray-cloud
          who: thunder ram
          doing: Driving a stray cloud back to the herd, with a crack of lightning at each turn
          clues: ["A curved line of scorched hoofprints", "A cloud hurrying by at knee height, against the wind"]
        - id: milking-cloud-stilts
          who: nomad
          number: 1d4
          doing: Milking a cloud from stilts, and signing to the party to keep their voices down
          clues: ["Round holes in the turf, three yards apart", "Slow singing from overhead, and a pail filling"]
        - id: walking-inside-young
          who: wolf
          number: 1d4
          doing: Walking inside a young cloud, as cover, with only legs showing
          clues: ["A deer killed in the open, its coat soaking wet", "A patch of fog that stops when the party stops"]
      products:
        - name: cloud wool
          text: In <town> the spinners keep their bales tied to the floor. A cloak of wool from <region> costs <price 40>, drips a pint of clean water each dawn, and halves the hurt of any fall.

  - name: the Dial
    tone: wondrous
    where: [grassland, farmland, heath]
    climates: [temperate, cold, arid, tropical]
    text: A blade of black stone a mile high stands over this country, and its shadow sweeps the land each day as fast as a horse trots. Inside the shadow it is still last night, with last night's stars and everything that was done under them.
    custom: The shadow crosses each hex once a day, at a fixed hour, and takes ten minutes to pass. Those in it see what happened on that spot at midnight. Whoever speaks to what they see must <save wis> or vanish until it comes round again.
    pieces:
      landmarks:
        - name: the Gnomon
          centrepiece: true
          text: A blade of black stone a mile high leans out of the ground, and makes a sundial of the country. At its foot is a crack of darkness that the sun has never reached.
          do: In the crack, every past night lies stacked. Name one, and watch an hour of it, anywhere in the region. The watcher comes out a year older.
        - name: the Fourth Numeral
          text: One numeral of a sundial as wide as the country is inlaid here in white marble. Flowers that open only by night grow along it, and bloom in one white wave as the dial's shadow passes.
          do: Picked in the shadow's ten minutes, a flower keeps its darkness. Crushed, it makes night for thirty feet round, for a turn. There are 1d6.
        - name: the Noon Assize
          text: Stone benches face a bare patch of ground, which the shadow of a mile-high sundial crosses at noon. It shows what was done there at midnight, so people swear oaths by night and bring witnesses by day.
          do: An oath made here and witnessed in the shadow binds. Whoever breaks it never sees daylight again, only stars, until it is made good.
        - name: the Owl Fence
          text: Hundreds of owls sit along a row of posts in full sun, all facing one way. It is always night in the shadow of the mile-high sundial, and when that arrives they rise and hunt along inside it.
        - name: the Thirteenth Numeral
          text: A sundial as wide as the country has one numeral too many, cut in green stone. It marks the world's last hour, and the shadow has never touched it. Its makers left seats.
        - name: the Stargazers' Rut
          text: A wheel track curves away to both horizons. Beside it lies a wrecked cart with a reclining chair and a brass sighting tube, built to keep pace with the great sundial's shadow, in which stars shine all day.
      situations:
        - name: The midnight players
          cast: {mourner: person, accused: resident}
          seen: Two people are pacing out a stabbing on a patch of bare ground, over and over. One wears a wax mask of someone else's face.
          twists:
            - truth: The great sundial's shadow replays each midnight, and is taken as proof. <mourner> is sure that <accused> of <accused.home> murdered <mourner.his> brother, and means to stage the killing for it to show. <mourner.first> would stop if someone watched the real night, in the crack under the dial's blade, which costs a year of life.
              secret: In the real night, the brother draws his knife first.
              says: I saw <accused> out by <here.landmark> with a knife, and the face never moved.
              fact: False. It was a mask, made by <mourner>.
              outcomes:
                - {when: The real night is fetched, now: 'A wax mask lies trodden into the ground. <mourner> has seen a brother draw first, and now guides others to the shadow, warning each of them beforehand.', news: <accused> has been cleared of a killing.}
                - {when: The false night is believed, now: 'The shadow shows a stabbing here, to anyone who comes. <mourner> watches it daily, and would do much for the party''s silence.', news: '<accused> has been hanged, on the word of the shadow.', effects: {kill: <accused>}}
        - name: The camp in the shadow
          cast: {guide: person, town: settlement}
          seen: Packs and bedrolls lie round a cold fire, bleached by years of sun. When the great sundial's shadow passes, the fire is lit and five people sit at it.
          twists:
            - truth: Whoever speaks in the shadow is trapped in it for a day, and <guide> and four carriers call for help every time. A written warning, or a hand over each mouth, frees them. They are carrying a wedding chest to <town>, twenty years late, and will share its <coins 150>.
              says: Five ghosts sit round a fire <here.way>. Whatever they ask you, don't answer.
              fact: Good advice, but they are alive, and silence would free them too.
              outcomes:
                - {when: The five are freed, now: 'The bleached camp is gone. <guide> works out of <town>, knows every path as it was twenty years ago, and leads the party for nothing.', news: 'A wedding chest has reached <town>, twenty years late.'}
                - {when: The chest is taken and the five left, now: 'When the shadow passes, five people search their camp for a chest. They have seen who took it, and shout the description to every passer-by.'}
      encounters:
        - id: loping-along-inside
          who: ghoul
          number: 1d3
          doing: Loping along inside the great sundial's shadow, where it is always night
          clues: ["Long-toed prints that follow one perfect curve", "Panting, from inside the oncoming dark"]
        - id: waiting-spot-where
          who: pilgrim
          number: 1d6
          doing: Waiting on the spot where a friend died at midnight, for the great sundial's shadow to show her alive
          clues: ["A shrouded bundle, left under a sunshade", "Voices counting down the minutes"]
        - id: robbing-broad-day
          who: bandit
          number: 1d4
          doing: Robbing by broad day, since whatever is done at night shows next day in the great sundial's shadow
          clues: ["A camp with no weapon in sight, and many bedrolls", "A slit purse, lying in the sun"]
      products:
        - name: dial flint
          text: In <town> a black chip from <region> hangs over every strongbox. Its little shadow shows what stood in that place last midnight. One costs <price 35>, and works three times.

  - name: the Long Furrow
    tone: wondrous
    where: [grassland, farmland]
    climates: [temperate, arid, tropical]
    text: A yoke of oxen as tall as hills is ploughing this land, a few paces a day, with nobody at the handles. They finish one furrow in a generation. Whatever is planted in the turned earth comes up and bears, be it a bean or a nail.
    custom: Anything smaller than a fist, buried in black earth, bears 1d6 copies by morning, which rot after a week. So does spilt blood. Anyone wounded here must burn the stain, or 2 times in 6 be followed by a green, wordless likeness.
    pieces:
      landmarks:
        - name: the Masterless Team
          centrepiece: true
          text: Two white oxen as tall as hills lean into their collars with swifts nesting in their ears. Behind them a bronze share turns over a wave of earth eighty feet high. The handles are worn to the grip of enormous hands.
          do: Climbing to the reins takes <thief climb>. Six people hauling can turn the team a little, and so choose which fields and houses it takes, years hence.
        - name: the Knife Crop
          text: A knife once dropped in this black earth has seeded. An acre of blades stands on grey stalks, ringing in the breeze, the young ones still soft as leaves.
          do: A ripe blade gives <attack +1> for a week, then wilts. The best grow in the middle, and reaching them takes <check dex> or <damage 1d6>.
        - name: the Upturned Street
          text: A plough as tall as a hill has brought up a piece of some buried town and laid it on its side. A paved street runs up the wall of the furrow, with doors opening at the sky.
          do: Each house searched on a rope yields <coins 2d6*5>. On a 1 in 6 it settles, and those inside must <save dex> or take <damage 2d6>.
        - name: the Ploughman's Coat
          text: The coat of a giant ploughman, who never came back for it, covers nine acres, folded once, with a boulder on it to keep it from blowing away. Trees have grown up through the buttonholes.
        - name: the Hoofprint Ponds
          text: Cloven ponds lie in two even rows, left by the hill-high oxen that plough this country. The farthest back are ringed with old trees, the next with rushes, and the newest with bare clay.
        - name: the Village on Skids
          text: Twelve empty barns stand on wooden runners, their tow ropes coiled and greased. For generations their owners have dragged them after a giant plough, to farm its fresh furrow.
      situations:
        - name: The row of daughters
          cast: {parent: person, town: settlement}
          seen: Behind a wattle screen, a row of tall plants is being watered by hand. Each bears one pod, as long as a child.
          twists:
            - truth: This soil grows a copy of anything. <parent> plants a lost daughter's hair every week, and has her company until she wilts. There are three hairs left. The copies cannot speak, but every one walks to the screen and stands facing <town>, as the copy of a dead person never does. She is alive there under another name, a servant at <town.inn>.
              says: A witch <here.way> grows children and buries them. I've seen the little graves.
              fact: Half true. They are copies of the daughter whom <parent> thinks dead.
              outcomes:
                - {when: The daughter is found, now: 'The wattle screen shelters a row of beans. <parent> has a living daughter again, who answers to another name, and will grow a copy from any hair that the party brings.', news: A child long thought dead has been found in <town>.}
                - {when: The last hair is planted, now: 'One dry stalk stands behind the screen, still facing <town>. <parent> sits by it, and will give house and land to learn why.'}
        - name: The seed bag
          cast: {town: settlement, finder: person}
          seen: A leather bag as big as a cottage lies half buried. One seed has rolled out, waist high, and a labourer is levering it towards the black earth.
          twists:
            - truth: Giant oxen are ploughing this country for these seeds. Each holds a walled city, which can be seen against a lamp. <finder> means to plant one for the landless of <town>. Sown before the ploughing is done, it will come up a quarter grown, with room for fifty.
              secret: A strong lamp shows that the houses have people in them, asleep.
              says: There's a sack of giant's corn <here.way>. One grain would feed us for a year.
              fact: Wrong about the crop. Each seed is a city.
              outcomes:
                - {when: The seed is sown, now: 'A city stands in the furrow, with walls twelve feet high. <finder> and fifty others live there, stooping, among small, half-made sleepers whom they try not to wake.', news: A little city has come up in the ploughland.}
                - {when: The seed is put back, now: 'The great bag is laced shut. <finder> guards it with a lamp, shows visitors the sleeping streets, and still asks everyone for news of empty land.'}
      encounters:
        - id: walking-abreast-track
          who: aurochs
          number: 1d4
          doing: Walking abreast in the track of the great oxen, in step with them, and turning aside for nothing
          clues: ["Hoofprints laid neatly inside a far larger one", "Lowing, answered by a note that shakes the ground"]
        - id: standing-row-green
          who: soldier
          number: 1d6
          doing: Standing in a row, green-skinned and all with one face, grown from a wounded man's spilt blood
          clues: ["A bloody bandage, putting out leaves", "Man-sized husks, freshly split"]
        - id: rooting-crop-silver
          who: boar
          number: 1d2
          doing: Rooting up a crop of silver spoons, and ready to defend it
          clues: ["Black earth, trampled and glittering", "Grunting, and a crunch of thin metal"]
      products:
        - name: furrow earth
          text: Traders in <town> bite every coin, in case it is green inside. A pot of black earth from <region> costs <price 25>, and overnight will grow one copy of a key, gem or seal, good for a week.

  - name: the Starlings' City
    tone: wondrous
    where: [grassland, farmland, heath]
    climates: [temperate]
    text: A city stood here, and not a stone of it is left, but the birds have never been told. They fly round its towers and perch in rows on its gutters, high in the empty air. At dusk a million starlings come in to roost, and every dome stands out in black.
    custom: Whatever a bird is perched on is solid, for ten feet round. Scattered grain will find a stair or floor, a pound to each storey. A shout or a clash of weapons puts the birds up, and whoever is aloft falls, for <damage 1d6> a storey.
    pieces:
      landmarks:
        - name: the Dome of Wings
          centrepiece: true
          text: Starlings roost on the dome of a vanished city, three hundred feet up in empty air, so closely that its carvings show. Sunlight falls through them in moving specks. All day they murmur, in voices handed down from the people who prayed here.
          do: Sit silent beneath it for a night and they repeat a spell, which a <term magician> may learn. The first other listener learns where to dig for <coins 100>.
        - name: the Martins' Arcade
          text: Two hundred mud nests hang in the air in a row of perfect arches, stuck to the eaves of a vanished city. The ground beneath stays dry in the heaviest rain.
          do: Whatever a bird perches on is solid, so the unseen roof makes a safe camp. Scattered grain draws birds to the stair.
        - name: the Jackdaws' Treasury
          text: Sixty feet up, jackdaws go in and out of one window of a vanished tower. Behind it a heap of bright things hangs unsupported, flashing when the sun is low.
          do: The unseen stair is solid wherever grain lures a bird to perch. The heap is worth <coins 180>. Unless glass or the like is left in exchange, the birds fly, and the climber falls.
        - name: the Teal's Fountain
          text: Five teal swim in a circle at the height of a man's chest, in the fountain of a vanished city. Now and then one dips its head and brings it up wet, and the drops fall a little way and vanish.
        - name: the Pigeon King
          text: Pigeons sit on the head, shoulders and raised sword of a statue that vanished centuries ago. Their droppings have given it a thin white skin, and show a young king's tired face.
        - name: the Hawk's Breach
          text: Rooks roost in mid-air along a vanished city's wall. Their line ends in a ragged gap, where a sparrowhawk has taken to hunting. Each year fewer birds remember that stretch, and the gap is wider.
      situations:
        - name: The lodger in the air
          cast: {lodger: person, hunter: resident}
          seen: A bed, a stove and a person reading hang ninety feet overhead, among dozens of caged finches.
          twists:
            - truth: <lodger> has found a vanished city's library, where any book can be read while a bird stands on it, and has copied a third of one shelf. <hunter> of <hunter.home> nets the district for the pot, and each gallery goes with its birds. For stopping the nets, <lodger.first> will look up any one matter of ancient history.
              says: There's a wizard <here.way> who can fly, bed and all.
              fact: False. <lodger> has no magic, only finches.
              outcomes:
                - {when: The netting is stopped, now: 'Starlings outline a whole library overhead, gallery on gallery. <lodger> lets down a rope for the party, and will look up any matter of ancient history.'}
                - {when: The lodger is talked down, now: 'A stove lies smashed in the grass. <lodger> lives beside it with a third of a shelf in copy, and buys live birds from <hunter> to try again.'}
        - name: The robin's door
          cast: {town: settlement, prize: valuable}
          seen: A robin sits on a door handle that is not there, at the foot of a slight dip. It tries the same five notes, and waits.
          twists:
            - truth: The notes are a child's signal, passed down from robin to robin. Whistle them back and the door opens on a cellar, the one room left of a vanished city. It holds <prize> and a wall chalked with the way the people fled. They founded <town>, where the tune is still a lullaby.
              secret: If the robin flies while anyone is inside, there is only earth. Crumbs keep it for ten minutes.
              says: The birds <here.way> sing our own cradle song. They must have had it from some nursemaid.
              fact: The wrong way round. The song came from there, and opens a door.
              outcomes:
                - {when: The cellar is opened and left safely, now: 'A robin sings a new tune in the dip. Crumbs and five notes still open a dry cellar, where nothing can find those within for as long as it stays.'}
                - {when: The people are shown where they came from, now: 'Families from <town> scatter crumbs in the dip, and sing their lullaby. So many robins come that a doorstep and half a stair can now be stood on.', news: The old lullaby of <town> has turned out to be a key.}
      encounters:
        - id: creeping-along-rooftop
          who: poacher
          number: 1d3
          doing: Creeping along a vanished rooftop, netting the birds whose perching keeps it solid
          clues: ["A trail of barley that goes up in steps", "Feathers sifting down, and a whispered oath overhead"]
        - id: following-sparrow-street
          who: ghost
          doing: Following a sparrow through a vanished city, in the hope that it will alight on home
          clues: ["Dew brushed from the ground in lines and right angles", "Birds shuffling aside along a ledge, to let someone by"]
        - id: settling-tower-whose
          who: griffin
          doing: Settling on a vanished tower, whose every stair and room turns solid under so great a bird
          clues: ["A horse's skeleton, lodged high in the air", "The sudden shadow of a whole tower"]
      products:
        - name: city starling
          text: Builders in <town> keep starlings from <region>, at <price 30> each. Loosed in a ruin, one perches where a lost floor, stair or bridge used to be, and for a turn it will bear one person.

  - name: the Slow Field
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate, cold]
    text: Two shining armies met here three thousand years ago, and the first charge has nearly arrived. They move about an inch a year. Arrows hang in the air with lichen on them, and larks nest in the manes of galloping horses.
    custom: Whoever touches a warrior or weapon with bare skin must <save str> or fall into their time. A friend can drag the victim free with a rope or gloved hand, but each round spent there is 1d6 hours outside. Their edges still cut, for <damage 1d6>.
    pieces:
      landmarks:
        - name: the Meeting of the Queens
          centrepiece: true
          text: Two women twelve feet tall lead armies that move an inch a year. Their spears are a yard from each other's hearts. They are twins, and one has just begun to recognise the other.
          do: Turning a spear aside takes <term force>, in gloves, for a bare touch slows one to their pace. If only one is turned, its owner alone will die.
        - name: the Arrow Roof
          text: Ten thousand arrows hang overhead, shot in a battle that moves an inch a year. Ivy has climbed a lance and spread across them, making a green hall half a mile long, where sheep shelter.
          do: An arrow cut down and carried in a glove resumes its flight when touched, for <damage 3d6>. Only 1d4 can be reached, each with <thief climb>.
        - name: the Herald's Note
          text: A boy herald, in a battle that moves an inch a year, has a silver horn at his lips. The note is too deep to hear, but puddles shiver in rings for a mile around, and the turf before him grows in ripples.
          do: Ten minutes before the horn's mouth shakes loose any charm, paralysis or slowness, and shatters all glass carried.
        - name: the Falling Rider
          text: In a battle that moves an inch a year, a thrown rider hangs head down. Generations of shepherds have heaped moss and fleeces on the place where she will land.
        - name: the Unfolding Fire
          text: A fire pot, thrown in a battle that moves an inch a year, has burst into a golden tree thirty feet high, every spark in its place. It gives a mild, steady warmth, and figs ripen all round it.
        - name: the Deserter's Mile
          text: One soldier is fleeing a battle that moves an inch a year. Pegs behind his heels mark his progress, one for every century. Shepherds have cleared the stones from his path.
      situations:
        - name: The woman in homespun
          cast: {elder: resident}
          seen: Among motionless spearmen stands a girl in ordinary homespun, her bare hand on a soldier's cheek. Her clothes have been patched while she wore them.
          twists:
            - truth: These warriors move an inch a year, and so does whoever touches one. She did so sixty years ago. <elder> of <elder.home>, whose family has mended her dress ever since, cannot decide whether to pull her free. She is pushing his head aside from an arrow, and needs nine more years. A stout shield, well propped, would do instead.
              says: A girl was turned to stone <here.way> for loving one of the shining men.
              fact: Half true. She is alive, and busy saving him.
              outcomes:
                - {when: A shield is propped and she is freed, now: 'A shield stands on a post between a soldier and an arrow. A girl in patched homespun visits daily with <elder>, and can tell what the warriors are shouting.'}
                - {when: She is left to finish, now: 'The girl in homespun has a new shawl, and a roof over her. <elder> has taught a grandchild the mending, and lends long gloves and a rope to the party.'}
        - name: The empty saddle
          cast: {town: settlement, digger: person}
          seen: A gap in a rank of motionless horsemen has fresh wheel ruts leading from it. Ropes, rollers and long leather gloves lie about.
          twists:
            - truth: <digger> has carted a warrior off to sell in <town> as a statue, and is back for another. These warriors move an inch a year, but away from the field he is quickening. He will finish his sword stroke in the market place <due>, then look for his queen. Brought back awake, he could tell that the armies fight for a ford, long since dry.
              says: There's a statue in <town> that came from <here.way>, and I swear it blinked.
              fact: True. It is a living warrior, and getting faster.
              deadline: {days: 8, now: 'A horseman has ridden back to the gap in the rank. He goes up and down the still lines at the speed of life, asking everyone for his queen.', news: 'A statue in <town> has cut down the one who sold it, and ridden off.', effects: {kill: <digger>}}
              outcomes:
                - {when: He is brought back awake, now: 'A horseman sits on the grass beside his own rank. He wants help to tell both armies, one by one, that the ford they fight for is gone.'}
                - {when: He is put back before he wakes, now: 'The rank is whole again, but one rider now looks over his shoulder. <digger> has lost a fortune, and blames the party.'}
      encounters:
        - id: copying-warriors-parry
          who: knight errant
          doing: Copying one motionless warrior's parry, which a line of masters has studied for six hundred years
          clues: ["Two footprints, worn deep beside a swordsman", "Steel swishing, the same stroke over and over"]
        - id: driving-deer-towards
          who: wolf
          number: 1d4
          doing: Driving a deer towards the spears of a motionless army, and ready to drive travellers too
          clues: ["A hare stopped in mid leap, its nose against a greave", "Howls on three sides, and bright points on the fourth"]
        - id: wiping-dust-fathers
          who: elf
          number: 1d4
          doing: Wiping the dust from the eyes of a father who stands motionless in the ranks, as is done every spring
          clues: ["One warrior, polished clean among mossy comrades", "A low voice giving a year's family news"]
      products:
        - name: slow linen
          text: Midwives in <town> keep threads drawn from the banners of <region>. Bound round a wound or bite, one halts bleeding and poison for three days. It costs <price 30>, and is handled with tongs.

  - name: the Wind Roads
    tone: wondrous
    where: [grassland, heath]
    climates: [temperate, cold]
    text: All the winds pass through here on their way to work, and each keeps to its own lane. The lanes are a bowshot wide and polished into the turf. Between them the air is so still that a candle burns straight, a yard from a gale.
    custom: With a spread cloak and <check dex>, a traveller can ride a lane across a hex in ten minutes; failure costs <damage 1d6> and something carried. Crossing one takes a rope or a crawl. Whistling brings the nearest wind off its road, for <damage 2d6>.
    pieces:
      landmarks:
        - name: the Rose of Airs
          centrepiece: true
          text: The eight winds keep to lanes, which meet at a ring of fluted stones. They wheel round it, the younger giving way to the elder. Snow, sand and blossom go by in separate bands. In the middle a feather stands on its point.
          do: Words spoken at the feather reach any one person under open sky. Getting there takes <check str> each time, and failure costs <damage 1d6>.
        - name: the North Wind's Causeway
          text: The north wind keeps to this lane of hard frost, which runs dead straight from horizon to horizon, with harebells along both edges. White owls go down it with folded wings, asleep.
          do: Water held out in it freezes at once. A fever or a burning curse is blown away in a minute, at a cost of <damage 1d6>.
        - name: the Drift of Stolen Things
          text: Where a wind's lane turns sharply, everything that it ever stole has been flung off. Sails, thatch, veils and letters lie in a bank as high as a church, the lowest layers turned to stone.
          do: An hour's search finds fifty feet of sailcloth or, 2 times in 6, a private letter from someone whom the party has met.
        - name: the Lane of the Dead Wind
          text: Each wind wears its own lane across this country, and the one that wore this has died. The thorn trees along it lean from habit, and bear a blue fruit that grows nowhere else in the world.
        - name: the Spice Verge
          text: The south wind has dropped seeds along its edge for ages. Pepper vines and lemon trees grow in a strip two yards wide, and moths as bright as enamel cling to them.
        - name: the Foaling Eddies
          text: Little breezes chase each other round a sandy hollow, each carrying one leaf. They tug at laces and run away. Now and then the boldest darts out to join a grown wind.
      situations:
        - name: The knotted gale
          cast: {knotter: person, town: settlement}
          seen: A cable as thick as a thigh lies across a wind-worn track, tied in one great knot. The knot is humming, and wet with rain.
          twists:
            - truth: <knotter> tied up the west wind after it drowned <knotter.his> two sons. No rain has reached <town> since. Cutting the knot lets out a season's weather at once, for <damage 4d6> within a bowshot. Only <knotter.first> can ease it loose, and will, if someone puts an ear to it and reports what it says.
              secret: The wind does not remember the boys. It is still carrying their last shout, which is that they are sorry for taking the boat.
              says: We've had no rain in <town> since they moved the old boundary stone. Go and look <here.way>.
              fact: Wrong about the cause. The rain wind is tied up there.
              outcomes:
                - {when: The knot is eased loose, now: 'A slack cable lies along a roaring lane. <knotter> has had the boys'' message, and will tie the party a small wind in a string.', news: Rain has come to <town> again.}
                - {when: The knot is cut, now: 'Frayed cable hangs from flattened trees, and the west wind runs wild in its lane. <knotter> is laying up a thicker rope.', news: A whole season's rain fell on <town> in one hour., effects: {dear: <town>}}
        - name: The kite house
          cast: {flyer: person, local: resident}
          seen: A rope rises from an iron ring into the sky, where a speck hangs on the gale. The rope has been half sawn through.
          twists:
            - truth: The speck is a wicker house, where <flyer> sits listening to all that the east wind has overheard. <local> of <local.home> once confessed a theft aloud on a hilltop, and comes by night to saw the rope, and will be through <due>. Splice the rope and climb it, and <flyer.first> will repeat anything said out of doors in the past month.
              says: Mind your tongue when the wind's in the east. There's someone <here.way> who hears it all.
              fact: True, and <local> is trying to cut the listener loose.
              deadline: {days: 5, now: 'A sawn rope lies by an iron ring. Far to the west are scraps of wicker, and pages of overheard secrets are blowing about the country.', news: "A house that flew from a rope like a kite has been cut loose, and has fallen with its tenant.", effects: {kill: <flyer>}}
              outcomes:
                - {when: The rope is spliced and guarded, now: 'A chain now holds the wicker house. <flyer> sends down a sling for the party, and repeats whatever the east wind has overheard.'}
                - {when: The thief owns up, now: 'The rope is whole. <local>, with nothing more to hide, tends the ring and sends up meals to <flyer>, and will pass up one question a day.'}
      encounters:
        - id: dragging-sail-sledge
          who: nomad
          number: 1d6
          doing: Dragging a sail sledge out of one wind and into another, with a child left behind in the first
          clues: ["Runner marks with no hoofprints between them", "A red sail, crossing the plain faster than a hawk"]
        - id: hanging-edge-lane
          who: griffin
          doing: Hanging at the edge of a wind's lane, and snatching whatever is blown past
          clues: ["Half a goose, of a kind from far away", "A winged shadow that stays perfectly still"]
        - id: leaning-full-length
          who: hill giant
          doing: Standing breast deep in the north wind, to smell the mountains of home
          clues: ["Two heel marks as deep as troughs", "A deep, slow song, arriving from a mile upwind"]
      products:
        - name: wind knot
          text: Cords knotted in <region> hang twitching from the rafters in <town>, at <price 20> each. Undone, one gives a minute of gale, enough to clear smoke, turn arrows or drive a boat off rocks.

# The ends are the thing, the two who seek it, and someone who will suffer.
# An end's name is printed after "at", so it is a place, and not the thing or person found there.
contests:
  - name: The fallen star
    tone: wondrous
    cast: {finder: person, smith: person, pilot: person, lamplighter: person she}
    summary: A star has fallen at <one>, and is still alive. <smith> wants to forge it and <pilot> to throw it back, and <lamplighter>, who is nearly blind, has seen by nothing else since it came.
    ends:
      - at: wild
        name: Glass crater
        seen: Something the size of a lamb lies in a bowl of glass, too bright to look at. It dims and brightens like breathing.
        text: This fallen star is alive, weighs as much as an anvil, and turns towards anyone who sings. <finder> brings it water. A smith at <two> wants to forge it, and sailors at <three> to throw it back. Every dusk a woman walks over from <four> just to stand there.
        says: The sun comes up twice now, once <here.way>, behind <here.landmark>.
        fact: Nearly. A star is lying there.
      - at: settlement
        text: <smith> has built a furnace for the star that lies near <one.landmark>. It would make a ploughshare that turns any ground to good soil, and end hunger here, but the star would die. The offcuts would make the bringer a sword that shines.
      - at: wild
        name: Riggers' yard
        seen: Sailors, a long way from any ship, are rigging a catapult out of three masts. It points straight up.
        text: <pilot> steered by the star that has fallen at <one>, as every ship did, and nine have been lost since. This engine can throw it back, once. Whoever helps to send it home will never be lost under a clear sky.
      - at: wild
        name: House of mirrors
        seen: Polished pans hang all round a hut, angled to catch a glow on the horizon.
        text: <lamplighter> was born blind to every light but that of the star at <one>. By it she has seen her own children for the first time. She knows that <two> would forge it, and that sailors at <three> would throw it back, and asks only to be told before it goes.
    outcomes:
      - {when: The star is thrown back, now: 'The star is in its place, and <pilot> has gone to sea. The furnace at <two> is cold. <lamplighter> sits out at <four.landmark> on clear nights, and can see one point of light.'}
      - {when: The star is forged, now: '<smith> has made the ploughshare, and <two> grows wheat on bare rock. The ships still go astray. <lamplighter> has left <four.landmark> to follow the plough, and sees by the furrow.'}
      - {when: The star is carried to the blind woman, now: 'The star lives at <four.landmark>, where <lamplighter> sings to it. <pilot> has put the place on the charts, as a beacon. <smith> of <two> has not let the furnace go out.'}
  - name: The roc's egg
    tone: wondrous
    cast: {sitter: person, prince: person, cook: person, herder: person}
    summary: An egg as big as a barn is near hatching at <one>. <prince> wants to be the first thing that it sees and <cook> to feed a hungry town on it. The mother is coming back by way of <four>.
    ends:
      - at: wild
        name: Dung bank
        seen: A speckled dome thirty feet high has been banked round with warm dung. Something taps inside it.
        text: <sitter> has kept this roc's egg warm since the mother bird was blown off by a storm. The chick will hatch <due>. It will obey whoever it sees first, and in five years carry ten people. <two> wants to eat it, and a noble at <three> to ride it. The mother was seen at <four>.
        says: Somebody's built a round temple <here.way>, by <here.landmark>, with no door.
        fact: It is an egg, and <sitter> is hatching it.
      - at: settlement
        text: The stores here have rotted. <cook> reckons that the giant bird's egg near <one.landmark> would feed everyone until harvest, and has sixty barrels ready. It must be opened before it hatches.
      - at: wild
        name: The watching tower
        seen: A young noble sits at the top of a wheeled ladder, staring at the sky.
        text: The country of <prince> is on a floating mountain, which drifted off while <prince.he> was down here hunting. Only the bird in the egg at <one> could ever reach it. Helpers may come too.
      - at: wild
        name: Shadowed pasture
        seen: A single feather lies across a pasture, from wall to wall. Shepherds are sheltering under it.
        text: A roc circles here each month, searching for her lost egg, and <herder> has seen her weep. If she finds the shell at <one> cut or the chick enslaved, she will take every roof and beast in this valley. Shown the way in time, she would simply carry it off.
    outcomes:
      - {when: The mother is shown the way, now: 'The mother has carried her egg from <one.landmark>, and left the party a feather that calls her once. <prince> went too, carried in one claw. <two> is hungry.', effects: {dear: <two>}}
      - {when: The egg is eaten, now: '<two> is fed until harvest, and <cook> has roofed a barn with the shell. The mother has stripped the valley at <four.landmark>, and her shadow is working nearer.'}
      - {when: The chick is hatched for a master, now: 'The chick follows its master about <one.landmark>, and eats a sheep a day. The mother has taken every roof at <four.landmark>, and <herder> blames the party.'}
    deadline: {days: 18, now: 'The egg hatched at night, and the chick saw <sitter>, who cannot feed it. <prince> waits on them both at <one.landmark>. <two> is hungry, and the mother is still searching.', news: A chick as big as a house has been seen near <one.landmark>., effects: {dear: <two>}}
  - name: The unspent summer
    tone: wondrous
    cast: {keeper: person, farmer: person, lover: person he, beekeeper: person}
    summary: One summer that never happened is shut in a jar at <one>. <farmer> wants it for a failed crop and <lover> for the year in which his wife was alive. What leaks from it is all that keeps the bees of <beekeeper>.
    ends:
      - at: wild
        name: The warm cellar
        seen: Swallows fly in and out of a hole in the ground. Poppies grow on the steps, whatever the season.
        text: A sealed jar here holds the summer of a year that had none. Opened, it gives ninety golden days to one place, and brings back for that time all who died for want of them. <keeper> will yield it to whoever has heard out the farmers of <two>, a widower at <three> and a beekeeper at <four>.
        says: Snow won't lie <here.way>, by <here.landmark>. There's a dragon asleep under it.
        fact: No dragon. <keeper> has a summer in a jar.
      - at: settlement
        text: The crop here stands green and will not ripen. <farmer> has a grandmother's tale of a spare summer, kept near <one.landmark>, and three hundred people who will otherwise have to leave.
      - at: wild
        name: Old man's garden
        seen: A very old man has set a table for two in the open, and is painting the chairs.
        text: The wife of <lover> died of cold in the year with no summer. That summer is in a jar at <one>, and opening it would give her back for ninety days. He has searched for sixty years, and offers the maps of all his journeys.
      - at: wild
        name: Bee yard
        seen: Blue bees as long as a thumb stream away from six hives, all in one direction.
        text: They feed only on a flower that died out in a year with no summer, and still blooms on the steps at <one>. A comb of their honey closes one wound. The flower lives on warmth from a jar of summer there, and <beekeeper> fears that <two> will take it.
    outcomes:
      - {when: The jar is opened over the crop, now: '<two> has had ninety golden days, and its barns are full. <lover> came, and found his wife among the reapers, for part of each day. The hives at <four.landmark> are silent.'}
      - {when: The jar is opened at the laid table, now: '<lover> has had his ninety days at <three.landmark>, and died on the last. The blue bees'' flower has seeded there. Half of <two> has taken to the road.', effects: {kill: <lover>, dear: <two>}}
      - {when: The jar is left sealed, now: '<keeper> still has the summer at <one.landmark>, and <beekeeper> gives the party a comb each year. <two> is half empty. <lover> has moved his table to the cellar steps.', effects: {dear: <two>}}
  - name: The river's name
    tone: wondrous
    cast: {child: person she, mason: person, singer: person, ferrier: person}
    summary: A lost river will come to whoever calls it, and <child> at <one> has learnt its name. <mason> and <singer> each have a dry bed waiting, and it will come through the home of <ferrier>.
    ends:
      - at: wild
        name: Dust hollow
        seen: A child is playing alone in the dust. Wherever she stops humming, a spring starts up, and sinks again.
        text: <child> heard the name of a buried river in a shell, and hums half of it. Said whole, it brings the river to the speaker for ever. She will tell it to anyone who plays with her all day. People from <two> and <three> have only offered money.
        says: A child <here.way>, by <here.landmark>, brings water out of dry ground by humming.
        fact: True. <child> knows the name of a river.
      - at: settlement
        text: A bridge of nine arches stands here over nothing. <mason> keeps it in repair against the return of its lost river, and has heard that the name which calls it is known near <one.landmark>. Whoever brings it will have the tolls of one arch.
      - at: wild
        name: Dry channel
        seen: Tall, pale people lie in a dry channel under wet cloths. One is singing, with cracked lips.
        text: These are the daughters of a river, left behind when it sank underground. <singer>, their mortal servant, has traced the name that calls it back to <one>. They will not last another year, and can give the power to breathe water.
      - at: wild
        name: The sunken orchard
        seen: An orchard and a dozen graves fill the bottom of a long, winding hollow. The soil is full of mussel shells.
        text: The family of <ferrier> has lived for three hundred years in this bed of a lost river. Whether it is called to <two> or to <three>, it will come this way first, twenty feet deep. The family will not leave its graves.
    outcomes:
      - {when: The river is called to the bridge, now: 'A river runs under the nine arches of <two>, and one pays toll to the party. The daughters at <three.landmark> have dried to reeds. <ferrier> keeps a boat over the graves at <four.landmark>.'}
      - {when: The river is called to its daughters, now: 'The river has come to <three.landmark>, and the party can breathe in it. <mason> still mends a dry bridge at <two>. The orchard at <four.landmark> blossoms under water, and <ferrier> rows above it.'}
      - {when: The child is helped to forget the name, now: '<child> hums other tunes, and the ground at <one.landmark> is dry. The orchard of <ferrier> stands. <singer> is carrying the daughters, one at a time, towards the sea.'}
  - name: The rolled road
    tone: wondrous
    cast: {mender: person, trader: person she, exile: person he, elder: person}
    summary: A road of the old world lies rolled up near <one.landmark>, and can be laid once, to anywhere. <trader> wants it run to the sea and <exile> to a lost homeland. Laying it will pull up the end on which the people of <elder> live.
    ends:
      - at: wild
        name: Paviour's yard
        seen: A paved road rises from the ground and winds into a coil as high as a house. Milestones stick out of it.
        text: Pushed once, this road unrolls to any place named, and makes it an hour's walk away for ever. <mender> has weeded it for a lifetime, and will knock out the chock for a good reason. <two> wants it run to a port, and the pilgrims at <three> to their homeland.
        says: There's a snail of stone <here.way>, by <here.landmark>, with a milestone on its back.
        fact: It is a road, rolled up, and <mender> tends it.
      - at: settlement
        text: Whatever this place makes is worthless by the time that it reaches a market, and the young are leaving. <trader> wants the rolled road near <one.landmark>, which can be laid once to anywhere, run to a great port. She offers free carriage for ever. Pilgrims at <three> want it too.
      - at: wild
        name: Wayworn camp
        seen: Every tent here opens the same way. The oldest people are carried in baskets, facing forward.
        text: The people of <exile> have been walking home for two hundred years, and have as far again to go. The rolled road at <one> would take them there in an hour, unless <two> uses it first. Whoever helps will be named kin in a country of glass towers.
      - at: wild
        name: White furlong
        seen: Houses stand along a furlong of white paving that starts and ends in nothing. Nobody here has grey hair.
        text: This is a torn-off end of the rolled road at <one>. Time passes slowly on it, and <elder> and the rest are centuries old. When the road is laid, for <two> or for <three>, this piece will fly to join it, and their years will find them.
    outcomes:
      - {when: The road is laid to the port, now: "Gulls walk up the road from <one.landmark>, and <trader> carries the party's goods for nothing. The pilgrims of <exile> have set off again on foot. There is dust in the beds at <four.landmark>.", effects: {kill: <elder>}}
      - {when: The road is laid to the homeland, now: 'The people of <exile> have gone home, and glass towers can be seen from <one.landmark>, an hour away. <two> goes on dwindling. The houses at <four.landmark> stand empty on bare earth.', effects: {kill: <elder>}}
      - {when: The road is wedged for good, now: '<mender> has mortared the chock at <one.landmark>. <elder> will tell the party anything seen in five centuries. The pilgrims of <exile> have settled on the paving at <four.landmark>, where they can afford to wait.'}
  - name: The loose day
    tone: wondrous
    cast: {weaver: person she, baker: person, herald: person, mother: person she}
    summary: One day of the past can be drawn out of the cloth that <weaver> tends, and will never have happened. <baker> would undo a fire and <herald> a battle. <mother> met her husband through both, and their child would not be born.
    ends:
      - at: wild
        name: Weaver's porch
        seen: A band of cloth comes out of the ground, passes through a loom, and goes up into the sky.
        text: Each thread in this cloth is a day. <weaver> says that it can spare one, which will then never have happened. She will let a stranger pull it, before that stretch rises out of reach <due>. <two> would undo a fire, and the herald at <three> a battle.
        says: On a clear day you can see a ribbon going up to heaven <here.way>, over <here.landmark>.
        fact: True. It is the past, and <weaver> is weaving it.
      - at: settlement
        text: Six years ago a spark from the oven of <baker> burnt a street here, with forty-four people in it. The baker has learnt that one day can be pulled from the loom near <one.landmark>, and undone, and offers everything. A herald at <three> wants a different day.
      - at: wild
        name: Field of shields
        seen: Rusty shields stand in rows. Someone in a faded tabard walks along them, reciting names.
        text: Six years ago <herald> misread a signal, and sent three hundred to die here after peace had been made. One day can be undone at the loom at <one>, but <two> wants it for a fire. The three hundred, restored, would know in dreams who had saved them.
      - at: wild
        name: Swing garden
        seen: A scarred woman and a one-armed man are teaching a small girl to stand on her hands.
        text: <mother> was burnt in the fire at <two>, and met her husband in the hospital, after the battle at <three>. If either day is undone at the loom at <one>, they never meet, and their daughter is never born. A lock of the girl's hair, woven in, might hold her.
    outcomes:
      - {when: The day of the fire is pulled, now: 'There was never a fire at <two>, and <baker> does not know the party. <mother> lives there unscarred and single, and sometimes lays a small extra plate. <herald> still recites names.'}
      - {when: The day of the battle is pulled, now: 'There are no shields at <three.landmark>, and three hundred strangers greet the party like old friends. <mother> lives alone at <four.landmark>, and cannot think why she built a swing.'}
      - {when: The child is woven in before a day is pulled, now: 'One old grief has never happened. A girl whom nobody bore lives at <one.landmark>, learning the loom from <weaver>. She remembers <mother>, and asks the party to take her there.'}
    deadline: {days: 24, now: 'Both days have risen out of reach. <baker> and <herald> sit together at <one.landmark>, looking up. The daughter of <mother> has lost her first tooth.', news: 'Someone has tried to climb the ribbon in the sky near <one.landmark>, and has been talked down.'}
  - name: The god without a people
    tone: wondrous
    cast: {goatherd: person, elder: person, chief: person she, priestess: person she}
    summary: A small god whose city is gone sits near <one.landmark>, and will go with one people. <elder> and <chief> each have a people who need it. Its last worshipper, <priestess>, lives only until it has another.
    ends:
      - at: wild
        name: Fallen portico
        seen: A figure twelve feet high, with a heron's head, sits on a step. Small birds hang motionless in the air round it.
        text: This god has outlived its city. It keeps one people safe in childbirth and in the dark, and will follow whoever carries its doorstep, a load for four. <goatherd> speaks for it. Both <two> and the wanderers at <three> have asked to be its people.
        says: Something tall sits <here.way>, by <here.landmark>. My wife walked past it, and had twins without a pang.
        fact: It is a god, and <goatherd> speaks for it.
      - at: settlement
        text: This place was built from the stones of a dead city, and one mother in five dies in childbirth. <elder> wants that city's god, which guards births, fetched from <one.landmark> before the wanderers of <three> take it. A temple stands ready. The bearers' names will be in every prayer.
      - at: wild
        name: Ring of fires
        seen: Wagons stand inside far more fires than they need. One wagon is gilded, canopied and empty.
        text: The people of <chief> are descended from a dead city, and something takes one of them on every moonless night. Their old god, who guards against the dark, sits at <one>, and <two> wants it too. They will teach its bearers to see by starlight.
      - at: wild
        name: Swept shrine
        seen: A tiny woman, dry as a leaf, is laying one crumb on an altar. Her broom has worn a trench in the stone.
        text: <priestess> is the last worshipper of the god at <one>, which has kept her alive for eight hundred years so as not to be alone. She will die on the day that <two> or <three> takes it in. She asks for time to teach somebody its hymns.
    outcomes:
      - {when: The god is carried to the settlement, now: 'The god sits in its temple at <two>, where no mother has died since. The people of <chief> camp against the wall on moonless nights. A broom lies on the floor at <four.landmark>.', effects: {kill: <priestess>}}
      - {when: The god is carried to the wanderers, now: 'The god rides with <chief>, whose people light no fires now, and the party can see by starlight. <elder> keeps an empty temple at <two>. The birds have eaten the last crumb at <four.landmark>.', effects: {kill: <priestess>}}
      - {when: The god is carried to its priestess, now: 'The god sits beside <priestess> at <four.landmark>, and she has taught the party a hymn that gives light. Women from <two> and wanderers from <three.landmark> come as guests, and are safe only while they stay.'}
  - name: The firebird's nest
    tone: wondrous
    cast: {watcher: person, mason: person she, knight: person he, gardener: person}
    summary: A firebird is about to burn, and whatever lies round its nest will be as it was a century ago. <mason> wants the nest in a ruined quarter and <knight> in a poisoned country. The nest is being built from the spice trees of <gardener>.
    ends:
      - at: wild
        name: Cinnamon rock
        seen: A bird the size of a horse, its gold gone grey, is weaving a nest of spice wood. The air shakes over it.
        text: This firebird will burn <due>, and all land and stone within a mile of its nest will be as they were a century ago. The bird follows if the nest is moved. <watcher> guards it. <two> wants the nest for its broken walls, and a knight at <three> for ruined land.
        says: The wind smells of cinnamon when it blows from <here.landmark>, <here.way>.
        fact: True. A firebird is nesting there, and <watcher> knows what follows.
      - at: settlement
        text: An earthquake broke the cisterns and walls here, and nobody now has the art to mend them. When the firebird near <one.landmark> burns, all stonework round its nest will be made new. <mason> wants the nest carried here, and not to <three>. The bearers may have a restored tower.
      - at: wild
        name: Salted acres
        seen: Nothing grows for a mile. An old man in armour is carrying away the white soil, one helmetful at a time.
        text: <knight> salted this land in a war, and its people still live in ditches round the edge. The firebird at <one> will make the land round its nest new when it burns. He wants the nest brought here, and not to <two>, and offers his armour and his oath.
      - at: wild
        name: Spice grove
        seen: Small, fragrant trees grow inside a warm wall. Most have been stripped to stumps.
        text: The firebird at <one> builds its nest from these trees, the whole living of <gardener>. If the nest is moved, to <two> or <three>, the bird will rebuild it with the last of them. One pinch of its ash would regrow the grove, but the chick needs all the ash to fledge.
    outcomes:
      - {when: The bird burns in the settlement, now: '<two> has walls and cisterns as sharp as new, and the party has a tower. A gold chick roosts on it. <knight> is still carrying salt, and <gardener> has only stumps at <four.landmark>.'}
      - {when: The bird burns on the salted land, now: 'There are orchards and hedges at <three.landmark>, and the people have come in from the ditches. <knight> follows the party. <mason> props the walls of <two>, and the grove of <gardener> is dead.'}
      - {when: Ash is taken for the grove, now: 'The spice trees of <gardener> stand thirty feet high at <four.landmark>, and the party may cut what it likes. The new firebird will never fly. <watcher> carries it about in a brazier.'}
    deadline: {days: 14, now: 'The firebird burnt at <one.landmark>, and made a mile of wilderness a century younger. <watcher> saw it, and has seen nothing since. <mason> and <knight> each came a day late.', news: 'There was a second dawn over <one.landmark>, and something gold flew up out of it.'}
  - name: The mountain's shadow
    tone: wondrous
    cast: {pegger: person, gazer: person she, elder: person, herder: person he}
    summary: The shadow of a vanished mountain is pegged down near <one.landmark>, and can be towed. <gazer> wants it for reading the stars by day and <elder> for a people whom sunlight burns. The pale deer of <herder> can graze nowhere else.
    ends:
      - at: wild
        name: Dark acres
        seen: A mile of deep night lies on open ground, with nothing to cast it. Its edge is pegged down like a tent.
        text: This is the shadow of a mountain that wore away. <pegger> keeps it from drifting, and has no heir. With the pegs drawn, six people could tow it anywhere. An astronomer at <two> and the cellar folk at <three> have both asked for it.
        says: You can see stars at noon <here.way>, by <here.landmark>, if you don't mind the cold.
        fact: True. <pegger> keeps a mountain's shadow there.
      - at: settlement
        text: <gazer> foretells storms and plagues from the stars, and has twice saved this place. Half of the warnings pass overhead by day, unseen. She wants the mountain's shadow towed here from <one.landmark>, before the people of <three> get it, and will read one true omen a year for the haulers.
      - at: wild
        name: Trapdoor field
        seen: Trapdoors lie in rows on the ground. Children's voices come from under them, asking what the day looks like.
        text: Sunlight blisters the people of <elder>, who have lived underground since their own mountain fell. The loose shadow at <one> would give them a mile of open air all day, but <two> wants it too. They weave cloaks that cannot be seen at dusk, and offer one each.
      - at: wild
        name: Dusk fold
        seen: White deer with faintly shining antlers lie under heavy awnings. A man is binding their eyes for a journey.
        text: Each night <herder> leads these deer to graze in the mountain's shadow at <one>, on a silver moss that took ten thousand years to grow. If the shadow is towed to <two> or <three>, one noon will kill the moss. A shed antler gives light for a year.
    outcomes:
      - {when: The shadow is towed to the settlement, now: 'Night stands all day beside <two>, where <gazer> reads omens for the party. The trapdoors at <three.landmark> stay shut. The deer of <herder> are going out, one by one.'}
      - {when: The shadow is towed to the cellar folk, now: 'The children of <elder> run about under noon stars at <three.landmark>, and the party has dusk cloaks. <gazer> has missed a storm. <herder> has one deer left, and feeds it by hand.'}
      - {when: The cellar folk are led to the shadow, now: 'The people of <elder> made the journey by night, and tend the pegs at <one.landmark>. Their feet are wearing out the moss, and <herder> has had to halve his herd. <gazer> has hired people to draw the pegs.'}
  - name: The dreamed library
    tone: wondrous
    cast: {sleeper: person he kin, leech: person, singer: person she, sister: person she kin}
    summary: <sleeper> dreams of a library that holds every lost book, and can pass the dream to one other. <leech> wants it for lost cures and <singer> for her people's burnt songs. His twin <sister>, who cannot wake, is living in it.
    ends:
      - at: wild
        name: Hammock shelter
        seen: A gaunt man sleeps with his fingers turning pages. The ground below him is covered with writing in no known script.
        text: <sleeper> dreams every night of a library that holds all lost books. It is wearing him out. The dream passes to whoever falls asleep holding his hand. <leech> of <two> and <singer> at <three> both want it, but his sister is lost inside it.
        says: A man <here.way>, by <here.landmark>, never learnt his letters, and talks like a book in his sleep.
        fact: True. <sleeper> is reading aloud from a dreamed library.
      - at: settlement
        text: <leech> owns half a page of a burnt book, which breaks off in the cure for the palsy that afflicts this place. The sleeper near <one.landmark> dreams of a library of all lost books, and can pass the dream to one person. Whoever brings him may have any book copied.
      - at: wild
        name: Silent gathering
        seen: People sit in a circle with drums and harps in their laps. One draws breath, and lets it out again.
        text: Conquerors burnt the songs of these people, and killed all who knew them. They cannot marry or mourn without the words. <singer> could fetch them from the dreamed library, if the sleeper at <one> passed his dream to her and not to <two>. She would put the helpers in a song.
      - at: wild
        name: Curtained hut
        seen: A young woman lies asleep, well cared for. There is ink on her fingers, and it is wet.
        text: <sister> followed her twin at <one> into his dream of a library, and has been lost there for three years. If he passes the dream on, to <two> or <three>, she will never wake. Anyone who sleeps here holding a thread may go after her, and must <save wis> or sleep a week.
    outcomes:
      - {when: The physician is given the dream, now: '<leech> wakes each morning at <two> with another cure, and copies lost books for the party. Some have notes in the margin from <sister>, asking the way out. The harps at <three.landmark> have been sold.'}
      - {when: The singer is given the dream, now: 'There is singing at <three.landmark>, and one song is about the party. <singer> sometimes hears <sister> a few shelves away. <sleeper> sits by her bed at <four.landmark>, wide awake.'}
      - {when: The sister is led out first, now: "<sister> is awake at <four.landmark>, and knows three years' worth of lost books. The dream closed behind her. <leech> and <singer> take turns to question her, and she is forgetting a page a day."}

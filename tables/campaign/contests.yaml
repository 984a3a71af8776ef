# The ends are the thing, the two who seek it, and someone who will suffer.
contests:
  - name: The seed corn
    tone: plain
    cast: {carter: person, reeve: person, brewer: person, widow: person she}
    summary: A wagon of the only seed that resists the blight is stranded near <one.landmark>. <reeve> would sow it and <brewer> would sell it by the cup, and it was bought with everything that <widow> had.
    ends:
      - at: wild
        name: Broken wagon
        seen: A wagon lies on its axle under a tarpaulin. A few spilt grains have come up round it, very green.
        text: <carter> has guarded twelve sacks of blight-proof seed since the mules were stolen. They belong to the camp at <four>, but <carter.first> is unpaid and hungry, has had offers from <two> and <three>, and has begun to eat it. The time for sowing ends <due>.
        says: There's corn growing <here.way>, by <here.landmark>, without a spot on it.
        fact: True. It has spilt from the wagon that <carter> guards.
      - at: settlement
        text: The blight has had two harvests here. <reeve> has heard of clean seed near <one.landmark>, and will give a field for ever to whoever brings it, even stolen.
      - at: wild
        name: Factor's tent
        seen: Six fresh mules are picketed by a striped tent. Empty sacks and measuring cups are stacked by the door.
        text: <brewer> stole these mules to strand the seed wagon at <one>, and means to buy the seed cheap and sell it by the cup. <brewer.first> offers a third share to anyone who will frighten the carter off before people from <two> get there.
      - at: wild
        name: Ploughed clearing
        seen: Five families have broken ten acres with spades. The furrows are empty. A woman stands on a rock, watching the way in.
        text: <widow> talked them into selling everything for a wagon of seed, which was last seen near <one.landmark>. Without all of it they will starve by spring. They have nothing to offer but a place at the fire.
    outcomes:
      - {when: The seed reaches the five families, now: 'The clearing at <four.landmark> is green. <widow> will have seed to spare for <two> after harvest, and a place at the fire for the party. <brewer> has left, on foot.'}
      - {when: The seed goes to the settlement, now: '<two> has clean corn, and <reeve> has given the party a field. The clearing at <four.landmark> is empty. <widow> works in that field, and does not look up.'}
    deadline: {days: 20, now: '<carter> sold what was left to <brewer>, who has it at <three.landmark>, at <price 10> a cup. <two> has sown blighted corn again, and the families of <widow> are begging.', news: 'Clean seed is being sold by the cup, and <two.name> cannot afford it.', effects: {dear: <two>}}
  - name: The true heir
    tone: plain
    cast: {heir: person she, uncle: person he, captain: person, shepherd: person he}
    summary: <heir>, who herds goats near <one.landmark>, is the heir to a distant county. <uncle> wants to rule through her and <captain> to start a war for her, and <shepherd>, who stole her from a burning house, will hang either way.
    ends:
      - at: wild
        name: Goatherd's rock
        seen: A girl of sixteen is bringing down birds with a sling. She has a white streak in her hair, and six fingers on the sling hand.
        text: <heir> has the six fingers of her true father, a murdered count, and does not know it. Strangers from <two> have been asking about her hand. She would like to see a city, and will go nowhere without the blessing of <shepherd>, who raised her, at <four>.
        says: There's a six-fingered witch <here.way>, by <here.landmark>, who never misses.
        fact: No witch. <heir> is the heir to a county.
      - at: settlement
        text: <uncle>, a foreign lord, has the best room at the inn. He seeks a six-fingered niece, seen near <one.landmark>, because she is heir to a county that he means to rule through her. He will knight whoever finds her ahead of the exiles at <three>.
      - at: wild
        name: Exiles' camp
        seen: Thirty grey soldiers are drilling under a banner with a six-fingered hand on it.
        text: <captain> has kept them together for fifteen years, looking for their murdered count's six-fingered daughter, and has traced her to <one.landmark>. They would die for her, and start a war to restore her. Her uncle, now at <two>, had the count killed.
      - at: wild
        name: Cheese hut
        seen: An old man with burn scars to the elbows is turning cheeses. He goes indoors at the sight of strangers.
        text: <shepherd> was one of those sent to kill a count's family, and carried the baby out instead. She is the heir, and herds goats at <one>. Her uncle at <two> and the count's soldiers at <three> would both hang him. He asks only that she should not be told.
    outcomes:
      - {when: She rides with the exiles, now: '<heir> has left <one.landmark> under the six-fingered banner, and the party has her promise of land. <captain> hanged <shepherd> before they marched. <uncle> is hiring killers at <two>.', effects: {kill: <shepherd>}}
      - {when: She is given to her uncle, now: '<heir> signs what <uncle> puts before her, and is kept under guard. He has knighted the party, and hanged <shepherd>. The exiles of <three.landmark> have sworn revenge.', effects: {kill: <shepherd>}}
      - {when: Both sides are convinced that she is dead, now: '<uncle> has left <two>, and the soldiers of <captain> are for hire. <heir> herds goats at <one.landmark>, with her hand covered, and <shepherd> will hide the party from anyone.'}
  - name: The sluice key
    tone: plain
    cast: {keeper: person, miller: person, drover: person, eeler: person}
    summary: A bronze crank at <one> will open an old buried conduit, once, in one of two directions. <miller> and <drover> each want the water, and it will come out of the pool that <eeler> lives by.
    ends:
      - at: wild
        name: Conduit house
        seen: A stone hutch hums with water running underneath. A square socket in the floor has two arrows cut beside it.
        text: <keeper> found the crank that opens this buried conduit, and wears it on a chain. One turn sends a stream to <two> or to <three> for good, and empties the pool at <four>. <keeper.first> has taken presents from all three, and begs someone else to choose.
        says: You can hear a river under the ground <here.way>, by <here.landmark>. It's the dead, crossing.
        fact: It is a conduit, and <keeper> has the key to it.
      - at: settlement
        text: The wells here have turned brackish, and the babies sicken. <miller> knows of a conduit near <one.landmark> that could bring sweet water, and is raising men with cudgels to get there before the herders of <three>.
      - at: wild
        name: Dry troughs
        seen: Three hundred cattle stand round a line of ancient stone troughs, licking them.
        text: <drover> has an old grant of the water from <one>, and a herd that is the whole wealth of nine families. They will give a tenth of the beasts for the crank that opens the conduit, and will raid <two> if the water is sent there instead.
      - at: wild
        name: Stilt houses
        seen: Six houses stand over a deep, clear pool that has no stream running in or out.
        text: The people of <eeler> have lived on its blind white fish for ten generations. The pool will drain if the conduit at <one> is opened, as <two> wants. They can show a way under the ground to anyone who sinks the conduit's crank here.
    outcomes:
      - {when: The water is sent to the settlement, now: '<two> has sweet water, and <miller> has named a fountain for the party. The herd of <drover> is bones, the pool at <four.landmark> is mud, and both peoples have turned robber.'}
      - {when: The water is sent to the herders, now: 'The troughs at <three.landmark> run over, and the party owns thirty cattle. <two> buys water by the barrel. The people of <eeler> are camped at <one.landmark>, trying to dig the conduit up.', effects: {dear: <two>}}
      - {when: The crank is sunk in the pool, now: 'The pool at <four.landmark> is safe, and <eeler> guides the party underground. <miller> and <drover> have both had to move their people to its edge, and fights are common.'}
  - name: The master smith
    tone: plain
    cast: {smith: person she, reeve: person, chief: person, boy: person he}
    summary: <smith>, who alone can make blue steel, is hiding at <one>. <reeve> wants her for the militia and <chief> for the outlaws, and her apprentice <boy> is being passed off in her place.
    ends:
      - at: wild
        name: Tinker's pitch
        seen: A big woman is mending a kettle with a hammer that is worth more than her cart.
        text: <smith> swore off weapons after seeing what hers did at a siege. Both <two> and <three> are hunting her. She would make one last blade (<attack +1>) for whoever gets her apprentice away from <four>, and tells neither side where she is.
        says: A tinker <here.way>, by <here.landmark>, put an edge on my spade and now it cuts stones.
        fact: True. She is <smith>, the swordsmith.
      - at: settlement
        text: <reeve> has a warrant to seize the swordsmith <smith>, and arm the place before the outlaws of <three> do. A spade with a blue steel edge, mended near <one.landmark>, is the only clue. Whoever brings her has first pick of her blades.
      - at: wild
        name: Outlaws' armoury
        seen: Twenty people are practising with wooden swords, next to a stack of stolen iron.
        text: <chief> leads tenants who were turned out by <two>, and means to take their farms back. The smith whom they caught and keep at <four> makes nothing but scrap. They suspect that he is only the apprentice, and want the real smith, <smith>.
      - at: wild
        name: Chained forge
        seen: A lad is chained to an anvil among dozens of cracked blades. His hands are raw with burns.
        text: <boy> told the outlaws of <three> that he was the famous smith, so that his mistress could reach <one.landmark>. They will take a finger for the next failure. If she is found by anyone, they will know that he lied.
    outcomes:
      - {when: 'The apprentice is freed, and the smith slips away', now: '<smith> and <boy> mend kettles somewhere else, and the party knows where. <reeve> of <two> and <chief> of <three.landmark>, with nothing to fight with, have begun to talk.'}
      - {when: The smith is handed to the reeve, now: '<smith> makes blue steel in chains at <two>, and the party has first pick. The outlaws of <three.landmark> have been cut down, but not before they hanged <boy>.', effects: {kill: <boy>}}
      - {when: The smith is handed to the outlaws, now: '<chief> has taken back the farms of <two> with blue steel, and rules through a cousin. <boy> is free. <smith> has broken her own right hand.', effects: {depose: <two>}}
  - name: The last dose
    tone: grim
    cast: {leech: person, mother: person she, captain: person, patient: person he}
    summary: One flask of the cure for the grey cough is left, at <one>. <mother> needs it for a daughter and <captain> for the only one who can hold a band of killers in check. <patient>, who alone can make more, will die without it.
    ends:
      - at: wild
        name: Physician's cart
        seen: A painted cart has been searched and smashed. Its owner lies under it with a splinted leg.
        text: <leech> is hiding the last flask that cures the grey cough, and was taking it to <patient> at <four>. People from <two> and <three> have each been once, and threatened torture next time. <leech.first> has a broken leg, and must trust somebody. The sick can last <due.left>.
        says: There's a physician <here.way>, by <here.landmark>, with a cartload of the cure, holding out for a price.
        fact: <leech> has one flask, and would give it away.
      - at: settlement
        text: The daughter of <mother> has the grey cough. <mother.first> has sold her house to hire help, and will sign over the price for the flask that is hidden near <one.landmark>. She knows that the only man who can make more will die without it.
      - at: wild
        name: Sick captain's camp
        seen: Mercenaries stand about a tent in two groups, listening to the coughing inside.
        text: <captain> has kept these sixty mercenaries from sacking <two> by force of character, and is dying of the grey cough. The loyal half want the last flask of the cure from <one>. The others want it smashed, and will pay in loot not yet taken.
      - at: wild
        name: Still-house
        seen: Glass vessels drip under a turf roof. An old man crawls from one to the next, stopping to cough.
        text: <patient> alone can make the cure for the grey cough, and will die of it before the next batch is ready. His last flask is on its way from <one.landmark>. If it goes to <two> or <three>, the recipe dies with him, for he cannot write.
    outcomes:
      - {when: The flask goes to the old man, now: '<patient> is brewing at <four.landmark>, and teaching <leech>; the party may have a flask a season. <captain> is dead, and the sixty have plundered <two>, where <mother> has buried her daughter.', effects: {kill: <captain>, dear: <two>}}
      - {when: The flask goes to the child, now: 'The daughter of <mother> is well. <patient> is dead, and the recipe is lost. The sixty from <three.landmark> have cast off their sick captain, and are plundering <two>. Some have begun to cough.', effects: {kill: <patient>, dear: <two>}}
      - {when: The flask goes to the captain, now: '<captain> has marched the sixty away from <two>, and owes the party one battle. <patient> is dead at <four.landmark>, with the recipe. <mother> has buried her daughter, and has money for a killer.', effects: {kill: <patient>}}
    deadline: {days: 8, now: 'The flask was broken in a fight at <one.landmark>. The child and <patient> are dead. The sixty have left their captain in a ditch and plundered <two>, and carry the cough wherever they go.', news: 'Mercenaries have plundered <two.name>, and there is no more cure for the grey cough.', effects: {kill: <patient>, dear: <two>}}
  - name: The hangman's list
    tone: grim
    cast: {judge: person, rebel: person, baker: person she}
    summary: A list of those who informed during the late rising is hidden at <one>. <judge> wants it to keep them working and <rebel> to kill them. <baker> is on it, for one name given under torture.
    ends:
      - at: wild
        name: Dead courier
        seen: A skeleton in a good coat sits in a cleft, with a bolt in its hip and a lead tube in its lap.
        text: The tube holds the names of sixty informers, and what each was paid. <judge> at <two> and <rebel> at <three> would each do anything for it. The last line reads "<baker>, of <four.landmark>. One name, under torture."
        says: The governor's courier never got out. His horse was found <here.way>, by <here.landmark>, and they say he carried the payroll.
        fact: He carried a list of informers.
      - at: settlement
        text: <judge> put down the rising here, and has lost the list of informers that kept it down. A pardon for any one crime, past or future, goes to whoever finds the courier who vanished near <one.landmark>.
      - at: wild
        name: Widows' camp
        seen: Armed people in mourning are plaiting nooses.
        text: <rebel> saw two brothers hanged at <two> on an informer's word, and wants the list of informers that was lost near <one.landmark>. Everyone on it will die. These people are honest, and would shelter the party from any law.
      - at: wild
        name: Orphans' oven
        seen: A woman with crooked fingers is baking for a dozen children, none of whom looks like her.
        text: <baker> gave one name under torture, and has taken in the children of the hanged ever since. The eldest carries bread to <three>. If the list of informers at <one> is found, she will be made to inform again or be killed in front of them.
    outcomes:
      - {when: The list goes to the judge, now: '<judge> has sixty informers again, and the party has its pardon. The camp at <three.landmark> was taken on the word of <baker>, who has not lit her oven since. <rebel> has hanged.', effects: {kill: <rebel>}}
      - {when: The list goes to the widows, now: '<rebel> has hanged everyone on the list, and <judge> has fled from <two>. <baker> was the last. A dozen children are alone at <four.landmark>, and know who found the tube.', effects: {kill: <baker>}}
      - {when: The list is destroyed, now: '<judge> at <two> and <rebel> at <three.landmark> both suspect everyone, and believe that the party has read it. <baker> feeds her orphans at <four.landmark>, and does not know how near she came.'}
  - name: The scapegoat's collar
    tone: grim
    cast: {bearer: person he, priest: person, lord: person, child: person she}
    summary: An iron collar draws a whole district's ill luck on to its wearer, and <bearer> is dying in it. <priest> and <lord> both want it next, and both have chosen <child> to wear it.
    ends:
      - at: wild
        name: The unlucky man
        seen: A man in an iron collar sits in a ring of lightning scars. He has one eye, one hand and a cough.
        text: This collar has drawn all the misfortune of <two> on to <bearer> for thirty years. He has <due.left> to live, and ran away so that the collar would be lost when he died. It opens only for someone who asks to wear it, or on a corpse. He begs the party to sink his body in deep water, where neither <two> nor the lord at <three> can find it.
        says: Keep away from <here.landmark>, <here.way>. Lightning strikes there out of a clear sky.
        fact: True. It is aimed at <bearer>.
      - at: settlement
        text: Nobody here had lost a lamb or a baby for thirty years, until their scapegoat fled towards <one.landmark>. There have been nine deaths since. <priest> wants back his iron collar, which draws all ill luck on to its wearer, and has bought a girl at <four> to wear it.
      - at: wild
        name: Leper lord's pavilion
        seen: Servants in gloves wait round a curtained litter. Everything that they own has been mended.
        text: The house of <lord> has had plague, fire and shipwreck in one year. <lord.first> offers a manor for the collar at <one>, which draws all ill luck on to its wearer, and has outbid <two> for a girl to put in it.
      - at: wild
        name: Debtor's hovel
        seen: A young woman in new shoes is being fed the only meat in the house. Her parents do not look at her.
        text: <child> is slow, and kind, and has been promised to both <two> and <three>, to wear an iron collar that will draw all their ill luck on to her. She has been taught to say "I ask to wear it", and thinks that it is a necklace.
    outcomes:
      - {when: The collar is sunk with its wearer, now: '<bearer> lies where only the party knows. <two> buries its share of lambs and babies, and <priest> preaches against them. <child> is alive at <four.landmark>, and still asks about her necklace.', effects: {kill: <bearer>}}
      - {when: The collar is handed over, now: '<bearer> is dead, and <child> wears the collar. She has lost an eye already. Those who bought her prosper, and the losers, at <two> or <three.landmark>, mean to steal her.', effects: {kill: <bearer>}}
    deadline: {days: 15, now: '<bearer> died at <one.landmark>, and the crows led <priest> to him. <child> sits in the collar at <two>, where nothing goes wrong now. <lord> is hiring people to carry her off.', news: "A young woman has been put in a collar at <two.name>, and nothing goes wrong there now.", effects: {kill: <bearer>}}
  - name: The wolf's truce
    tone: grim
    cast: {keeper: person, elder: person, hunter: person, herder: person}
    summary: A horn at <one> sends the creatures of <four> wherever it is pointed. <elder> and <hunter> each mean to point it at the other, and each time it is blown the creatures eat a captive.
    ends:
      - at: wild
        name: Horn-bearer's cairn
        seen: A black horn hangs on a pole over a heap of stones. Nothing has nested or grazed within a bowshot.
        text: Whoever blows it and names a place sends <four.who> there for one night. <keeper> buried the last who did, and has stayed to warn people. Messengers have come from <two> and <three>. It cannot be broken, except by those whom it calls.
        says: There's a horn <here.way>, by <here.landmark>, that keeps evil off. We ought to have it here.
        fact: It only sends <four.who> to somebody else.
      - at: settlement
        text: <elder> lost a son in a feud with the trappers of <three>, and has told the people here that the horn near <one.landmark> will protect them. <elder.first> knows that it sends <four.who> against any place named, and means to use it on the trappers.
      - at: wild
        name: Trappers' stockade
        seen: Families are sharpening stakes round five huts. One hut has been burnt.
        text: <hunter> knows that <two> seeks the horn at <one>, which would send <four.who> here. <hunter.first> wants to reach it first and use it on them. They have a winter's furs to give.
      - at: lair
        text: <herder>, taken in spring, is kept alive here with three others. Each time the horn at <one> is blown, <four.who> eat one captive before setting out. <herder.first> is next, and has heard that both <two> and <three> are looking for it.
    outcomes:
      - {when: The horn is given to the creatures to break, now: 'The horn is in splinters at <four>, and <herder> and the others were let go for it. <four.who> hunt where they please. <elder> and <hunter> carry on their feud with knives.'}
      - {when: The horn is blown against the trappers, now: 'The stockade at <three.landmark> is torn open, and nobody was spared. <herder> was eaten first. <elder> keeps the horn at <two>, and has thought of another enemy.', effects: {kill: <herder>}}
      - {when: The den is emptied, now: '<herder> is free of <four>, and the horn calls nothing. <elder> of <two> and <hunter> of <three.landmark> do not know that, and either would give <coins 100> for it.', effects: {clear: <four>}}
  - name: The fallen star
    tone: wondrous
    cast: {finder: person, smith: person, pilot: person, lamplighter: person she}
    summary: A star has fallen at <one>, and is still alive. <smith> wants to forge it and <pilot> to throw it back, and <lamplighter>, who is nearly blind, has seen by nothing else since it came.
    ends:
      - at: wild
        name: The star's crater
        seen: Something the size of a lamb lies in a bowl of glass, too bright to look at. It dims and brightens like breathing.
        text: It weighs as much as an anvil, and turns towards anyone who sings. <finder> brings it water. Others have come from <two> and <three> to measure it, and every dusk a woman walks over from <four> just to stand there.
        says: The sun comes up twice now, once <here.way>, behind <here.landmark>.
        fact: Nearly. A star is lying there.
      - at: settlement
        text: <smith> has built a furnace for the star that lies near <one.landmark>. It would make a ploughshare that turns any ground to good soil, and end hunger here, but the star would die. The offcuts would make the bringer a sword that shines.
      - at: wild
        name: The great sling
        seen: Sailors, a long way from any ship, are rigging a catapult out of three masts. It points straight up.
        text: <pilot> steered by the star that has fallen at <one>, as every ship did, and nine have been lost since. This engine can throw it back, once. Whoever helps to send it home will never be lost under a clear sky.
      - at: wild
        name: House of mirrors
        seen: Polished pans hang all round a hut, angled to catch a glow on the horizon.
        text: <lamplighter> was born blind to every light but that of the star at <one>. By it she has seen her own children for the first time. She knows that <two> would forge it and <three> throw it back, and asks only to be told before it goes.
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
        name: The egg
        seen: A speckled dome thirty feet high has been banked round with warm dung. Something taps inside it.
        text: <sitter> has kept this roc's egg warm since the mother bird was blown off by a storm. The chick will hatch <due>. It will obey whoever it sees first, and in five years carry ten people. <two> wants to eat it, and a noble at <three> to ride it. One feather of the mother has fallen at <four>.
        says: Somebody's built a round temple <here.way>, by <here.landmark>, with no door.
        fact: It is an egg, and <sitter> is hatching it.
      - at: settlement
        text: The stores here have rotted. <cook> reckons that the giant bird's egg near <one.landmark> would feed everyone until harvest, and has sixty barrels ready. It must be opened before it hatches.
      - at: wild
        name: The watching tower
        seen: A young noble sits at the top of a wheeled ladder, staring at the sky.
        text: The country of <prince> is on a floating mountain, which drifted off while <prince.he> was down here hunting. Only the bird in the egg at <one> could ever reach it. Helpers may come too.
      - at: wild
        name: The feather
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
        text: A sealed jar here holds the summer of a year that had none. Opened, it gives ninety golden days to one place, and brings back for that time all who died for want of them. <keeper> will yield it to whoever has heard out <two>, <three> and <four>, and can still choose.
        says: Snow won't lie <here.way>, by <here.landmark>. There's a dragon asleep under it.
        fact: No dragon. <keeper> has a summer in a jar.
      - at: settlement
        text: The crop here stands green and will not ripen. <farmer> has a grandmother's tale of a spare summer, kept near <one.landmark>, and three hundred people who will otherwise have to leave.
      - at: wild
        name: The laid table
        seen: A very old man has set a table for two in the open, and is painting the chairs.
        text: The wife of <lover> died of cold in the year with no summer. That summer is in a jar at <one>, and opening it would give her back for ninety days. He has searched for sixty years, and offers the maps of all his journeys.
      - at: wild
        name: The last hives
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
        name: The wet footprints
        seen: A child is playing alone in the dust. Wherever she stops humming, a spring starts up, and sinks again.
        text: <child> heard the name of a buried river in a shell, and hums half of it. Said whole, it brings the river to the speaker for ever. She will tell it to anyone who plays with her all day. People from <two> and <three> have only offered money.
        says: A child <here.way>, by <here.landmark>, brings water out of dry ground by humming.
        fact: True. <child> knows the name of a river.
      - at: settlement
        text: A bridge of nine arches stands here over nothing. <mason> keeps it in repair against the return of its lost river, and has heard that the name which calls it is known near <one.landmark>. Whoever brings it will have the tolls of one arch.
      - at: wild
        name: The stranded court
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
  - name: The champion marrow
    tone: wry
    cast: {grower: person, mayor: person, cook: person, lodger: person he}
    summary: The largest marrow ever grown lies at <one>. <mayor> wants it for a show and <cook> for a giant's wedding, and <lodger> has been living in the far end.
    ends:
      - at: wild
        name: The marrow
        seen: A striped green wall crosses the way. It has a stalk.
        text: <grower> planted it over a wizard, and it is now ninety feet long. <grower.first> has sold it to both <two> and <three>, believing that neither could move it, and is upset to hear that both have ordered rollers. A thin smoke rises from the other end, which belongs to someone from <four>.
        says: There's a new hill <here.way>, by <here.landmark>, and it's ripening.
        fact: True. <grower> grew it.
      - at: settlement
        text: This place has come second in the vegetable show for sixty years. <mayor> has spent the wall fund on a marrow near <one.landmark>, and will give the freedom of the town to whoever gets it here unbruised.
      - at: wild
        name: Field kitchen
        seen: Cooks on ladders are chopping sage into a cart. A pit the size of a street has been filled with charcoal.
        text: <cook> has promised a giant a stuffed marrow for his wedding, and has been told what the stuffing will be otherwise. It is at <one>. The people of <two> have been letting down the wagon's wheels.
      - at: wild
        name: Family waiting
        seen: A woman and seven children are sitting on their furniture.
        text: Her husband, <lodger>, has been hollowing out a home for them in the marrow at <one>, and has just finished the stairs. It is the first thing that he has ever finished. Nobody has told <two> or <three> that it is occupied.
    outcomes:
      - {when: The marrow goes to the show, now: '<two> has come second, the judges having ruled that it was a building. <lodger> and family live in it there. <cook> is in hiding from a giant, with the party''s description.'}
      - {when: The marrow is stuffed, now: 'The giant is married, and will do the party one good turn. <two> has neither marrow nor wall. <lodger> has saved the stairs, and the family sits on them at <four.landmark>.'}
      - {when: 'The family moves in, and stays', now: '<lodger> keeps an inn in the marrow at <one.landmark>, where the party may eat the walls. <grower> has promised next year''s to <two> and <three.landmark>, and is looking for another wizard.'}

# The ends are the thing, the two who seek it, and someone who will suffer.
# An end's name is printed after "at", so it is a place, and not the thing or person found there.
contests:
  - name: The seed corn
    tone: plain
    cast: {carter: person, reeve: person, brewer: person, widow: person she}
    summary: A wagon of the only seed that resists the blight is stranded near <one.landmark>. <reeve> would sow it and <brewer> would sell it by the cup, and it was bought with everything that <widow> had.
    ends:
      - at: wild
        name: Rutted hollow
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
        name: Slinger's rock
        seen: A girl of sixteen is bringing down birds with a sling. She has a white streak in her hair, and six fingers on the sling hand.
        text: <heir> has the six fingers of her true father, a murdered count, and does not know it. Strangers from <two> have been asking about her hand. She would like to see a city, and will go nowhere without the blessing of <shepherd>, who raised her, at <four>.
        says: There's a six-fingered witch <here.way>, by <here.landmark>, who never misses.
        fact: No witch. <heir> is the heir to a county.
      - at: settlement
        text: <uncle>, a foreign lord, has the best room at the inn. He seeks a six-fingered niece, seen near <one.landmark>, because she is heir to a county that he means to rule through her. He will knight whoever finds her ahead of the exiles at <three>.
      - at: wild
        name: Drill ground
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
        name: Humming hutch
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
        text: The people of <eeler> have lived on this pool's blind white fish for ten generations. The pool will drain if the conduit at <one> is opened, as <two> wants. They can show a way under the ground to anyone who sinks the conduit's crank here.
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
        name: Practice yard
        seen: Twenty people are practising with wooden swords, next to a stack of stolen iron.
        text: <chief> leads tenants who were turned out by <two>, and means to take their farms back. The smith whom they caught and keep at <four> makes nothing but scrap. They suspect that he is only the apprentice, and want the real smith, <smith>.
      - at: wild
        name: Guarded forge
        seen: A lad is chained to an anvil among dozens of cracked blades. His hands are raw with burns.
        text: <boy> told the outlaws of <three> that he was the famous smith, so that his mistress could reach <one.landmark>. They will take a finger for the next failure. If she is found by anyone, they will know that he lied.
    outcomes:
      - {when: 'The apprentice is freed, and the smith slips away', now: '<smith> and <boy> mend kettles somewhere else, and the party knows where. <reeve> of <two> and <chief> of <three.landmark>, with nothing to fight with, have begun to talk.'}
      - {when: The smith is handed to the reeve, now: '<smith> makes blue steel in chains at <two>, and the party has first pick. The outlaws of <three.landmark> have been cut down, but not before they hanged <boy>.', effects: {kill: <boy>}}
      - {when: The smith is handed to the outlaws, now: '<chief> has taken back the farms of <two> with blue steel, and rules through a cousin. <boy> is free. <smith> has broken her own right hand.', effects: {depose: <two>}}
  - name: The old hound
    tone: plain
    cast: {handler: person he, mother: person she, marshal: person, runaway: person she}
    summary: <handler> keeps, near <one.landmark>, the only hound that can follow a trail a month old, and she has one hunt left in her. <mother> wants her to find a son and <marshal> a murderer. Both trails pass the hiding place of <runaway>.
    ends:
      - at: wild
        name: Turf kennels
        seen: A grey hound with ears to her knees lies across a doorway. The other five kennels are empty.
        text: <handler> owns the only hound that can follow a trail a month old. She is lame, and good for one more hunt. <mother> of <two> wants her to find a lost boy, and <marshal> at <three> a murderer. The last scent will be gone <due>.
        says: An old dog <here.way>, by <here.landmark>, once followed a thief across two kingdoms.
        fact: True. <handler> thinks that she can hunt once more.
      - at: settlement
        text: The son of <mother>, aged twelve, went after a stray goat and never came back. She keeps his shirt in a crock to save the scent, and needs the old tracking hound from <one.landmark>. A marshal has asked first. She offers her loom, and a bed whenever it is wanted.
      - at: wild
        name: Marshal's halt
        seen: Four riders are casting about in widening circles. A fifth horse carries only irons.
        text: <marshal> has lost the trail of a man who has killed at three lonely farms, and will kill again. Only the hound at <one> could find it, and a mother at <two> wants her too. Whoever brings the hound is sworn a deputy, with power of arrest.
      - at: wild
        name: Covered hollow
        seen: Smoke seeps out of level ground. Someone has been sweeping away footprints.
        text: <runaway> hides here with fourteen other escaped bondservants. A lost boy and a murderer both passed this way, so the tracking hound from <one> will lead either search to the door. The bounty would tempt anyone. She begs for the hound to be kept at home.
    outcomes:
      - {when: The hound hunts for the boy, now: "The son of <mother> was found alive in a drovers' camp. The searchers talked, and the people of <runaway> were led from <four.landmark> in ropes. <marshal> has been called to a fourth farm."}
      - {when: The hound hunts the murderer, now: '<marshal> has hanged the murderer, sworn in the party, and taken <runaway> back to her master on the way. <mother> still keeps a shirt in a crock at <two>.'}
      - {when: The runaways are moved before the hunt, now: '<runaway> has a new refuge, open to the party. The hound ran one trail through the empty camp at <four.landmark>, and <handler> carried her home. Of <mother> and <marshal>, one is grateful and one is still searching.'}
    deadline: {days: 6, now: 'The trails are cold, and the hound of <handler> sleeps at <one.landmark>. <marshal> has turned back. <mother> walks out from <two> each day, calling, and has nearly stumbled on the runaways at <four.landmark>.', news: 'A fourth farm has been found with its people dead, and the marshal has given up.'}
  - name: The right of fair
    tone: plain
    cast: {warden: person she, weaver: person, elder: person, host: person he}
    summary: The yearly fair is held wherever a gilded glove is raised, and <warden> must choose its new ground. <weaver> claims it by old right and <elder> by need. <host> has put everything into an inn beside the old ground.
    ends:
      - at: wild
        name: Sunken green
        seen: Rows of booths lean into a pit where the ground has dropped. A gilded wooden glove stands on a pole at the edge.
        text: The country's one great fair is held wherever this glove is raised. Its ground has caved in, and the right lapses <due>. <two> had the fair first, and the homeless people at <three> were promised it. <warden> will give the glove to any stranger who has seen both places.
        says: There'll be no fair this year. The ground swallowed it, <here.way>, by <here.landmark>.
        fact: The ground did cave in, but <warden> can move the fair.
      - at: settlement
        text: The great fair was held here until a lord stole the gilded glove that confers the right. Half the shops have been shut ever since. <weaver> wants the glove back from <one.landmark> before the people of <three> get it, and promises the bringer a stall for life.
      - at: wild
        name: Burnt street
        seen: Lanes have been pegged out with string among blackened doorsteps. People are living under carts.
        text: These people burnt their own homes to starve an invader, and were promised the great fair in return. <elder> has that in writing, but the right goes with a gilded glove at <one>, which <two> also claims. Whoever brings the glove may choose a house plot.
      - at: wild
        name: New inn
        seen: A fine inn stands by itself, with stabling for eighty. Grass grows on the mounting block.
        text: <host> borrowed to build this inn for the crowds going to the fair at <one>. If the fair moves to <two> or <three>, his daughters go into service for the debt. He says that fifty labourers could make the old, sunken fairground safe in a season.
    outcomes:
      - {when: The glove is raised in the settlement, now: 'The fair has returned to <two>, where <weaver> keeps a stall for the party. The people of <elder> have left <three.landmark> to beg. The inn of <host> is boarded up.'}
      - {when: The glove is raised among the ashes, now: 'A town is rising round the fair at <three.landmark>, with a plot in it for the party. <weaver> has shut the last good shop in <two>. <host> and his daughters carry water for the booths.'}
      - {when: The old ground is mended, now: '<warden> has opened the fair at <one.landmark>, and <host> never charges the party. <weaver> and <elder> have joined forces, and turn back traders on the way to it.'}
    deadline: {days: 45, now: 'Fair day passed with no ground named, and the right has lapsed. <warden> has burnt the glove at <one.landmark>. <host> has lost his inn, and the people of <elder> have scattered.', news: 'The great fair is ended, and no traders will come to <two.name> this year.', effects: {dear: <two>}}
  - name: The empty fort
    tone: plain
    cast: {porter: person he, reeve: person, sergeant: person she, herder: person}
    summary: <porter>, the last of a garrison, will give up a sound fort near <one.landmark> to whoever will hold it. <reeve> wants a refuge and <sergeant> a home for old soldiers. Either would shut the people of <herder> out from its well.
    ends:
      - at: wild
        name: Old frontier post
        seen: A small fort stands in good repair, with its gate shut. One man appears at each of the loopholes in turn.
        text: <porter> is the last of this fort's garrison, and too old to draw the bar. He will show its secret postern to whoever brings a fit company to hold it. <two> wants it as a refuge, and the veterans at <three> as a home. He lets herders use the well.
        says: Don't try the fort <here.way>, by <here.landmark>. There's a face at every loophole.
        fact: It is always the same face, that of <porter>.
      - at: settlement
        text: Raiders have twice caught these people with nowhere to run. Their grandparents built the fort near <one.landmark>, unpaid, and <reeve> means to have it as a locked refuge before the veterans at <three> move in. Helpers may keep a strongroom there.
      - at: wild
        name: Tent lines
        seen: Patched tents stand in exact rows. Most of the washing has a sleeve or a leg sewn up.
        text: <sergeant> leads twenty-six discharged soldiers, who were promised the fort at <one> in place of eight years' pay. <two> wants it too, and the fort's old porter will not open to either. The veterans would plough all round it, and will train anyone who gets them in.
      - at: wild
        name: Donkey lines
        seen: Children are loading empty waterskins on to donkeys. A worn path leads off in one direction only.
        text: The people of <herder> have no clean water but the well inside the fort at <one>, which its porter lets them use. <two> would keep the fort locked, and the veterans at <three> would plough up the path. The herders ask for someone to speak for them.
    outcomes:
      - {when: The settlement gets the fort, now: '<reeve> has stocked and locked the fort at <one.landmark>, and the party has a strongroom in it. The goats of <herder> are dying. The veterans of <sergeant> have begun to take tolls.'}
      - {when: The veterans get the fort, now: "<sergeant> holds the fort at <one.landmark>, and drills the party's hirelings for nothing. <porter> has the seat by the fire. <herder> has sold the goats, and <two> has been raided again.", effects: {dear: <two>}}
      - {when: The herders are let in first, now: 'The people of <herder> live in the fort at <one.landmark>, and give the party milk and guides. They have no arms to hold it with. <reeve> and <sergeant> are both building ladders.'}
  - name: The scarlet
    tone: plain
    cast: {dyer: person she kin, son: person he kin, hand: person she, picker: person}
    summary: <dyer> is losing her memory, and with it the secret of a scarlet that never fades. Her son <son> and her old workmate <hand> each have a right to it. Once it is known, nobody will buy the lichen that <picker> gathers.
    ends:
      - at: wild
        name: Red yard
        seen: Every stone round a cottage is stained scarlet. An old woman is stirring an empty vat.
        text: <dyer> alone knows a scarlet dye that never fades. She no longer recognises her son, <son> of <two>, or her workmate <hand> at <three>, and drives both off as spies. She will show a stranger who works beside her for a day. The secret is rust and a common weed.
        says: The ground is red with blood <here.way>, by <here.landmark>, and no rain shifts it.
        fact: It is dye, and only <dyer> can make it.
      - at: settlement
        text: <son> has taken orders for his mother's famous scarlet cloth, and has eighteen weavers to pay. She lives near <one.landmark>, has forgotten him, and never told him the recipe. He offers a partnership to whoever learns it, and keeps it from his rival at <three>.
      - at: wild
        name: Drying racks
        seen: Hundreds of cloth scraps hang in rows, each with a tally. All are slightly different shades of brown.
        text: <hand> stirred the vats at <one> for twenty-two years, unpaid, on the promise of the recipe for scarlet. Now the dyer has forgotten her, and the dyer's son at <two> claims it. She would teach it to anyone, and dye a banner for whoever finds it out.
      - at: wild
        name: Scrapers' huts
        seen: People with torn fingernails are scraping grey lichen off stones into very small bags.
        text: The families of <picker> live by selling this lichen to the dyer at <one>, for her famous scarlet. They know that she has only ever bought it out of kindness, and burns it. If her son or her workmate learns the true recipe, the trade is over.
    outcomes:
      - {when: The son is told the recipe, now: '<son> sells scarlet from <two>, and the party has a share. He has taken <dyer> in. <hand> stirs his vats for a wage, and the huts at <four.landmark> are empty.'}
      - {when: The workmate is told the recipe, now: '<hand> has taught the scarlet to all comers at <three.landmark>, and even beggars wear it. <son> has dismissed his weavers. <picker> is among those looking for work in <two>.'}
      - {when: The recipe is passed on with the lichen in it, now: 'Scarlet is being made again, and <picker> sells more lichen than ever at <four.landmark>. Only the party knows that it does nothing. <dyer> has clear days, and might say so.'}
  - name: The interpreter
    tone: plain
    cast: {tongue: person she kin, advocate: person, captain: person, father: person he kin}
    summary: <tongue> alone speaks the language of some stranded foreigners. <advocate> needs her at a trial and <captain> at a parley, on the same day. If she speaks at either, the foreigners will know where to find her father, <father>.
    ends:
      - at: wild
        name: Hemp yard
        seen: A woman walks backwards, spinning cord and counting in a language that nobody here has heard.
        text: <tongue> is the only person in the country who speaks the language of some stranded foreigners. She is needed <due> both at a trial in <two> and at a parley at <three>. Her accent would betray her father, who hides at <four>. She will go if he is guarded.
        says: The ropemaker <here.way>, by <here.landmark>, mutters spells into every yard.
        fact: <tongue> is counting, in her own language.
      - at: settlement
        text: A foreign youth, found beside a dead farmer, will be tried <due>. Nobody understands a word that he says. <advocate> believes that the youth saw the killer, and needs the interpreter from <one.landmark> before the soldiers at <three> take her. The reward is a free defence in any court.
      - at: wild
        name: Picket line
        seen: A few militia face a ring of foreign wagons. Gifts lie untouched on the ground between.
        text: <captain> has kept the peace with two hundred hungry, armed foreigners by signs alone. Their drawings say that they will march <due>. Only the interpreter at <one> could ask what they want, and a court at <two> has summoned her. The captain offers good horses.
      - at: wild
        name: Shuttered cabin
        seen: An old man hoes beans with a hood up. His boots are of a foreign cut, and many times soled.
        text: <father> surrendered a foreign city to save it, and its exiles, now camped by <three>, have sworn to kill him. His daughter at <one> is wanted as their interpreter. One sentence in her accent will tell them whose child she is. He has not asked her to refuse.
    outcomes:
      - {when: She speaks at the trial, now: "The youth has named the killer, and <advocate> is in the party's debt. The foreigners broke through the militia at <three.landmark>, and stripped the fields of <two>. They are asking after <father>.", effects: {dear: <two>}}
      - {when: She speaks at the parley, now: 'The foreigners wanted only grazing, and <captain> has granted it. Their youth was hanged at <two>. They know <tongue> for the daughter of <father>, and their young men are searching round <four.landmark>.'}
      - {when: 'Her father interprets at the parley, and she at the trial', now: '<tongue> has cleared the youth at <two>. <father> made peace at <three.landmark>, then walked into the ring of wagons and did not come out. She will not speak to the party.', effects: {kill: <father>}}
    deadline: {days: 5, now: 'The foreign youth was hanged at <two>, unheard. His people rode down <captain> at <three.landmark>, and have burnt the fields. <tongue> and <father> have not been found.', news: 'Foreigners have burnt the fields of <two.name>, and nobody can ask them why.', effects: {kill: <captain>, dear: <two>}}
  - name: The spectacles
    tone: plain
    cast: {pedlar: person, surgeon: person she, lookout: person he, lacer: person she}
    summary: <pedlar> holds in pawn the only spectacles in the country. <surgeon> needs them to operate and <lookout> to keep watch. They belong to <lacer>, who cannot see to earn the price of redeeming them.
    ends:
      - at: wild
        name: Pedlar's awning
        seen: Pawned goods hang from a line, each with a knotted string. One small case is chained to the pole.
        text: <pedlar> holds in pawn the only spectacles in the country, which suit any eye. The lacemaker at <four> has failed to redeem them. A surgeon at <two> and a lookout at <three> both beg for them. The pedlar will trade them for an armed escort to the border.
        says: A pedlar <here.way>, by <here.landmark>, has a pair of glass eyes that make the blind see.
        fact: They are spectacles, and <pedlar> has only the one pair.
      - at: settlement
        text: <surgeon> has stopped operating since her sight blurred and a patient bled to death. Seven people are waiting. She needs the spectacles that are in pawn near <one.landmark>, and so does the lookout at <three>. Whoever brings them will be stitched and set free of charge for life.
      - at: wild
        name: Beacon platform
        seen: A man on a tall scaffold stares at the horizon. A small child beside him whispers in his ear.
        text: <lookout> watches for raiders on behalf of a dozen farms, and hides that he can no longer see them. His grandchild guesses for him, and has been wrong once. He wants the spectacles at <one> before the surgeon of <two> gets them, and can teach every beacon signal.
      - at: wild
        name: Bobbin shed
        seen: A woman works with her nose touching the bobbins. The lace is perfect for a yard, and then all knots.
        text: <lacer> pawned her spectacles at <one> to feed three children, and without them cannot make the lace that would redeem them. A surgeon and a lookout are now bidding for them. Lent them for twelve days, she could finish a veil worth <coins 120>, and would split the price.
    outcomes:
      - {when: The surgeon gets the spectacles, now: '<surgeon> is operating again at <two>, and treats the party for nothing. Raiders passed under the beacon at <three.landmark> unseen, and burnt two farms. <lacer> has put her children out to work.'}
      - {when: The lookout gets the spectacles, now: '<lookout> has lit the beacon at <three.landmark> in good time, and taught the party its signals. <surgeon> operates by touch at <two>, and loses one in three. <lacer> picks rags.'}
      - {when: The lacemaker gets them back, now: '<lacer> is making lace at <four.landmark>, and lends her spectacles to <surgeon> on holidays. <lookout> has confessed, and been turned off. Nobody tends the beacon.'}
  - name: The twice-married captain
    tone: plain
    cast: {bearer: person he, first: person she kin, second: person she kin, tenant: person}
    summary: <bearer> is bringing home the body of a captain who had two wives, <first> and <second>. Whichever lays him to rest inherits his land, and either would have to sell the farm of <tenant>.
    ends:
      - at: wild
        name: Parting of the tracks
        seen: A long box, leaking salt, rests on trestles where two paths divide. A soldier sits with his back against it.
        text: "<bearer> swore to carry his captain's body home to his wife, and has learnt that there are two: <first> at <two> and <second> at <three>. Whichever lays the body to rest inherits the land. The salt will preserve it for <due.left>. He asks the party to choose."
        says: A soldier has sat by a box for days <here.way>, at <here.landmark>. It must be full of plunder.
        fact: It holds his captain, whom two widows claim.
      - at: settlement
        text: <first> ran her husband's estate for nineteen years while he was at war, and mortgaged her dowry to arm him. His body has reached <one.landmark>. If his other wife, at <three>, lays it to rest, that wife inherits. <first.first> offers his warhorse to whoever brings it here.
      - at: wild
        name: Baggage camp
        seen: A woman and three boys have dug a deep, neat hole beside their wagon. They keep it swept.
        text: <second> followed a captain through four campaigns and bore his sons, never knowing of his wife at <two>. His body is at <one>, and the widow who lays it to rest inherits. She has debts and no roof. She offers his sword and his maps of three sieges.
      - at: wild
        name: Walled smallholding
        seen: Every stone from these fields has been lifted by hand, and built into a wall higher than the house.
        text: <tenant> cleared this land on a captain's spoken promise that it would never be sold. Now his body lies at <one>, and both of his widows would sell to pay their debts. By custom, the farm is safe for ever if the captain lies in its soil.
    outcomes:
      - {when: The body goes to the first wife, now: 'The captain lies at <two>, and <first> has given the party his warhorse. She has sold the farm of <tenant>. The sons of <second> are growing up in a wagon, and practising with his sword.'}
      - {when: The body goes to the second wife, now: 'The captain lies at <three.landmark>, and <second> has his house. The party has his sword and maps. <first> lodges over a stable in <two>, and <tenant> has been sold up.'}
      - {when: The body goes to the farm, now: 'The captain lies under the wall at <four.landmark>, where <tenant> feeds the party. <first> and <second> must share the rent, and have met. <bearer> has stayed on as ploughman.'}
    deadline: {days: 13, now: '<bearer> could wait no longer, and raised a cairn at <one.landmark>. With no widow proved, the crown has taken the estate. <first>, <second> and <tenant> are all homeless.', news: "A dead captain's land near <two.name> has gone to the crown."}
  - name: The great beam
    tone: plain
    cast: {wright: person, mason: person, prior: person she, ganger: person he}
    summary: The last beam of its size lies near <one.landmark>, and <wright> has two honest claims to it. <mason> needs it for a granary and <prior> for a hospice. The people of <ganger> are bound to haul it, unpaid.
    ends:
      - at: wild
        name: Sawpit
        seen: A single squared timber, seventy feet long, lies on chocks. No tree of that size grows anywhere now.
        text: This is the last great beam in the country. <two> paid the father of <wright> for it, and the sisters at <three> paid the mother, and both parents are dead. The wright will release it to whoever finds a way of moving it without the forced labour of <four>.
        says: A giant has left his walking stick <here.way>, by <here.landmark>.
        fact: It is a roof beam, and <wright> has two buyers for it.
      - at: settlement
        text: The ridge of the common granary has cracked, and the whole year's food lies under props. <mason> has a receipt for the only beam long enough, which lies near <one.landmark>. So have the sisters at <three>. Whoever delivers it may draw rations here for life.
      - at: wild
        name: Roofless hospice
        seen: Four tall walls enclose rows of beds. Nuns are moving the sick from one patch of shelter to another.
        text: <prior> nurses thirty-five incurables under sailcloth. She paid for the great beam at <one> to roof them, and has learnt that <two> paid for it too. Whoever brings it will always have a bed and nursing here, and no questions asked.
      - at: wild
        name: Hauliers' row
        seen: Rope harness hangs at every door. Several of the men have lost a foot.
        text: By old law the people of <ganger> must drag the great beam from <one> to whoever owns it, unpaid, leaving their own crops to rot. The last such haul killed five. Sixteen oxen could do it instead. He has thought of burning the beam.
    outcomes:
      - {when: The beam goes to the granary, now: "The granary of <two> is sound, and <mason> issues the party's rations. The sick of <prior> still lie under sailcloth at <three.landmark>, and there are fewer of them."}
      - {when: The beam goes to the hospice, now: '<prior> has a roof at <three.landmark>, and keeps beds for the party. The granary of <two> has fallen in, and half the grain is spoilt.', effects: {dear: <two>}}
      - {when: The beam is sawn in two, now: '<wright> has cut the beam. <two> has half a granary, and <prior> has roofed one end of her hospice. Mules drew the pieces, and <ganger> will lend the party twenty strong backs for the asking.'}
  - name: The casting voice
    tone: plain
    cast: {hermit: person he, farmer: person she, grazier: person, squatter: person she}
    summary: The freeholders are tied on whether to fence the common, and <hermit> has the last vote. <farmer> wants it ploughed and <grazier> kept for sheep. Once the matter is settled, either side will clear out <squatter>.
    ends:
      - at: wild
        name: Stone cell
        seen: Two heaps of presents lie rotting on either side of a low door.
        text: The freeholders are tied on whether to plough the common, and <hermit> holds the last vote. He has vowed never to leave this cell, but will lend his voting staff to anyone who has walked the land. <two> wants fields, and the shepherds at <three> grass. The meeting is <due>.
        says: People have been leaving hams for the hermit <here.way>, by <here.landmark>. He must have worked a miracle.
        fact: They are bribes. <hermit> has a deciding vote.
      - at: settlement
        text: Seventeen young couples here have no land, and <farmer> wants the common ploughed for them. The vote, held <due>, is tied with the shepherds of <three>. The hermit near <one.landmark> can break the tie by lending his voting staff. Whoever brings it gets a strip of the new fields.
      - at: wild
        name: Shearing fold
        seen: Shepherds are counting pebbles into two bowls, over and over. It always comes out even.
        text: The flocks of <grazier> and ten neighbours have no pasture but the common, which <two> wants to plough. The vote is tied. The hermit at <one> has the last voice, and might lend a stranger his voting staff. The shepherds offer a trained dog and a ewe apiece.
      - at: wild
        name: One-night houses
        seen: A row of turf hovels stands on open land. Each was plainly built in a great hurry.
        text: <squatter> and her neighbours live on the common without right, and are left alone while the freeholders quarrel. Once the hermit at <one> casts the deciding vote, ploughmen or shepherds will clear them off. After one more tied meeting they will have been here long enough to own their plots.
    outcomes:
      - {when: The vote is cast for the plough, now: 'The common is fenced, and the party has a strip beside that of <farmer>. <grazier> has sold up, and someone breaks the fences nightly. The houses at <four.landmark> have been ploughed under.'}
      - {when: The vote is cast for the sheep, now: 'The common stays grass, and <grazier> has sent the party a dog and some ewes. The young couples are leaving <two>. <squatter> was pulled out of her house, and sleeps by the cell of <hermit>.'}
      - {when: 'The staff is brought, and the vote withheld', now: 'The meeting was tied, and <squatter> owns her plot at <four.landmark>. Her people now have votes of their own, and ask the party how to use them. <farmer> and <grazier> are both calling on her.'}
    deadline: {days: 16, now: 'Nobody spoke for <hermit>, and the meeting at <two> came to blows. <grazier> was killed. A magistrate has seized the common to keep the peace, and turned out <squatter>.', news: 'A shepherd was killed at the meeting in <two.name>, and the common is forfeit.', effects: {kill: <grazier>}}
  - name: The waybell
    tone: plain
    cast: {ringer: person she, priest: person, founder: person, carrier: person he}
    summary: <ringer> tolls a great bell near <one.landmark> to guide travellers, and can do so no longer. <priest> wants it back for an alarm, and <founder> to melt for tools. <carrier> finds the way home by it.
    ends:
      - at: wild
        name: Timber belfry
        seen: A bell as tall as a man hangs in a frame, far from any house. The rope is patched with stockings.
        text: <ringer> has tolled this bell every dusk to guide travellers, and her shoulders have failed. She will give it to whoever can put it to best use. <two>, which cast it, wants it for an alarm. The settlers at <three> want to melt it for tools. Moving it takes six people.
        says: If you're benighted <here.way>, listen for the bell at <here.landmark>. It's been getting fainter.
        fact: True. <ringer> can hardly pull the rope.
      - at: settlement
        text: A fire here killed eight people who slept through the shouting. <priest> wants the great bell brought back from <one.landmark> for an alarm, before the settlers at <three> melt it. It was cast from this place's own spoons, and only lent. The bringers may have it rung for aid.
      - at: wild
        name: Clay furnace
        seen: People are breaking new ground with antlers and sharpened sticks. Rows of moulds lie ready and empty.
        text: These settlers were robbed of every tool. <founder> bought the bell at <one> from the lord of that land, with their last money, and could cast a hundred spades and axes from it. <two> says that it was never his to sell. Helpers are promised bronze helmets.
      - at: wild
        name: Porters' rest
        seen: Pack frames lean along a wall. Each dusk, everyone here stops talking and turns the same way.
        text: <carrier> and his porters cross trackless country with salt, and find the last miles by the bell at <one>. Before it was hung, they lost someone every year. Both <two> and <three> want to take it away. The porters would share their short cuts with anyone who finds a new ringer.
    outcomes:
      - {when: The bell goes to the settlement, now: "The bell hangs in <two>, and <priest> will ring out the militia once at the party's word. The settlers have abandoned <three.landmark>. <carrier> set out with a load, and has not come in.", effects: {kill: <carrier>}}
      - {when: The bell is melted, now: 'The settlers of <founder> have cleared their fields at <three.landmark>, and the party has bronze helmets. <priest> sits up all night at <two>, watching for fire. The porters of <carrier> will no longer cross, and salt is scarce.', effects: {dear: <two>}}
      - {when: A new ringer is found, now: "The bell is heard again at <one.landmark>, and <ringer> sits under it giving advice. <carrier> has shown the party the porters' short cuts. <priest> and <founder> have each ordered a cart."}

# The ends are the thing, the two who seek it, and someone who will suffer.
# An end's name is printed after "at", so it is a place, and not the thing or person found there.
contests:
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
        name: Divided camp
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
        name: Narrow cleft
        seen: A skeleton in a good coat sits in a cleft, with a bolt in its hip and a lead tube in its lap.
        text: The tube holds the names of sixty informers, and what each was paid. <judge> at <two> and <rebel> at <three> would each do anything for it. The last line reads "<baker>, of <four.landmark>. One name, under torture."
        says: The governor's courier never got out. His horse was found <here.way>, by <here.landmark>, and they say he carried the payroll.
        fact: He carried a list of informers.
      - at: settlement
        text: <judge> put down the rising here, and has lost the list of informers that kept it down. A pardon for any one crime, past or future, goes to whoever finds the courier who vanished near <one.landmark>.
      - at: wild
        name: Mourners' camp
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
        name: Scorched ring
        seen: A man in an iron collar sits in a ring of lightning scars. He has one eye, one hand and a cough.
        text: This collar has drawn all the misfortune of <two> on to <bearer> for thirty years. He has <due.left> to live. It opens only on a corpse, or for a willing wearer. He begs the party to sink his body in deep water, before <two.name> or the lord at <three> can take the collar.
        says: Keep away from <here.landmark>, <here.way>. Lightning strikes there out of a clear sky.
        fact: True. It is aimed at <bearer>.
      - at: settlement
        text: Nobody here had lost a lamb or a baby for thirty years, until their scapegoat fled towards <one.landmark>. There have been nine deaths since. <priest> wants back his iron collar, which draws all ill luck on to its wearer, and has bought a girl at <four> to wear it.
      - at: wild
        name: Patched pavilion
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
        name: Shunned cairn
        seen: A black horn hangs on a pole over a heap of stones. Nothing has nested or grazed within a bowshot.
        text: Whoever blows this horn and names a place sends <four.who> of <four> there for one night. <keeper> buried the last who did, and has stayed to warn people. <two> and the trappers at <three> each want it, to use on the other. Only the creatures that it calls can break it.
        says: There's a horn <here.way>, by <here.landmark>, that keeps evil off. We ought to have it here.
        fact: It only sends <four.who> to somebody else.
      - at: settlement
        text: <elder> lost a son in a feud with the trappers of <three>, and has told the people here that the horn near <one.landmark> will protect them. <elder.first> knows that it sends <four.who> against any place named, and means to use it on the trappers.
      - at: wild
        name: Half-built stockade
        seen: Families are sharpening stakes round five huts. One hut has been burnt.
        text: <hunter> knows that <two> seeks the horn at <one>, which would send <four.who> here. <hunter.first> wants to reach the horn first, and send them against <two.name> instead. The trappers have a year's furs to give.
      - at: lair
        text: <herder>, taken in spring, is kept alive here with three others. Whoever blows the horn at <one> sends <four.who> to raid any place named, and they eat one captive before each raid. <herder.first> is next, and has heard that <two> and the trappers at <three> both want the horn.
    outcomes:
      - {when: The horn is given to the creatures to break, now: 'The horn is in splinters at <four>, and <herder> and the others were let go for it. <four.who> hunt where they please. <elder> and <hunter> carry on their feud with knives.'}
      - {when: The horn is blown against the trappers, now: 'The stockade at <three.landmark> is torn open, and nobody was spared. <herder> was eaten first. <elder> keeps the horn at <two>, and has thought of another enemy.', effects: {kill: <herder>}}
      - {when: The den is emptied, now: '<herder> is free of <four>, and the horn calls nothing. <elder> of <two> and <hunter> of <three.landmark> do not know that, and either would give <coins 100> for it.', effects: {clear: <four>}}
  - name: The man in the pit
    tone: grim
    cast: {killer: person he kin, reeve: person, seeker: person she, wife: person she kin}
    summary: <killer>, who has murdered travellers for years, is trapped near <one.landmark>. <reeve> wants to hang him and <seeker> to bargain for the one captive who still lives. Either way he will name his wife, <wife>.
    ends:
      - at: wild
        name: Wolf trap
        seen: A mild, tidy man sits at the bottom of a pit. He asks what day it is, and counts on his fingers.
        text: <killer> has murdered thirteen travellers. A fourteenth is locked in a cellar that only he can find, with water for <due.left>. He will lead the way in return for his freedom. <reeve> of <two> is hunting him for the gallows, and <seeker>, at <three>, for her brother's sake.
        says: Someone's calling for help <here.way>, by <here.landmark>. My cousin looked, and ran, and won't say why.
        fact: The cousin recognised <killer>, the murderer.
      - at: settlement
        text: <reeve> once let the murderer <killer> go for want of proof, and he killed five more. Now he is reported near <one.landmark>. The reeve will hang him within the hour, hearing no bargains, and give his house to whoever brings him here instead of to <three>.
      - at: wild
        name: Searchers' diggings
        seen: Holes have been dug all over a field. A woman is lying with her ear to the ground.
        text: The brother of <seeker> is alive in a hidden cellar, with water for <due.left>. Only the murderer who put him there knows where it is. That man is trapped at <one>, and she has a horse saddled to buy his answer. She offers helpers ten years of her service.
      - at: wild
        name: Whitewashed cottage
        seen: A woman is unpicking the initials from a heap of good shirts. Two children play in boots too big for them.
        text: <wife> sold the clothes that her husband brought home, and never asked whose they were. He is the murderer now trapped at <one>. If he speaks to anyone from <two> or <three>, he will name her, and she will hang. She has noticed that he always came home chalky.
    outcomes:
      - {when: He is hanged, now: '<killer> hanged at <two>, and <wife> beside him on his word. The party has their house at <four.landmark>, and their children are still in it. <seeker> goes on digging.', effects: {kill: <killer>}}
      - {when: He is given the horse, now: '<seeker> has her brother back, and serves the party. <killer> rode off, leaving a letter that hanged <wife>. A pedlar has gone missing, and <reeve> knows whom to blame.', effects: {kill: <wife>}}
      - {when: The cellar is found without him, now: 'The brother of <seeker> was dug out of an old chalk working, alive. <killer> was left in the pit at <one.landmark>, and told nobody anything. <wife> has burnt the shirts.', effects: {kill: <killer>}}
    deadline: {days: 4, now: 'The pit at <one.landmark> is empty, with steps cut in its side. <seeker> found the cellar too late. <wife> sits up at <four.landmark> with the door barred and an axe on her knees.', news: 'The murderer of travellers is loose again near <two.name>.'}
  - name: The sanctuary chair
    tone: grim
    cast: {sitter: person he kin, midwife: person she, deserter: person he, daughter: person she kin}
    summary: Nobody can be harmed while in the stone chair near <one.landmark>, and it seats one. <midwife> and <deserter> will each be killed without it. <sitter> has sat there for years, and if he leaves it alive his enemies will take his daughter, <daughter>, too.
    ends:
      - at: wild
        name: Roofless chapel
        seen: A man with withered legs sits in a stone chair. Bent arrows lie all round it.
        text: Nothing can harm whoever sits in this chair. <sitter> killed a man in a feud, and has sat here for twenty-three years. He is tired, and will yield it to <midwife> of <two> or <deserter> at <three>, both wrongly condemned. He fears for his daughter at <four>.
        says: There's a man <here.way>, by <here.landmark>, that no weapon can kill.
        fact: True, so long as <sitter> stays in his chair.
      - at: settlement
        text: <midwife> saved a lord's wife instead of his unborn heir, and he has sworn to burn her. She is hidden in a loft here. Her neighbours want her carried to the sanctuary chair near <one.landmark>, where nobody can be harmed, before the deserter at <three> claims it.
      - at: wild
        name: Charcoal stack
        seen: A soldier's coat has been stuffed under a woodpile. The woodpile coughs.
        text: <deserter> refused to fire a barn with people in it, and his regiment means to flay him. His one hope is the sanctuary chair at <one>, where nobody can be harmed. It seats one, and a midwife at <two> needs it too. He knows where the regiment hides its plunder.
      - at: wild
        name: Watched croft
        seen: A grey-haired woman sets out with a covered dish. Three men on a wall watch her go, as they do every day.
        text: <daughter> has carried meals to her father, in the sanctuary chair at <one>, since she was ten. The brothers of the man he killed have sworn to wait while he sits there. On the day that he gives the chair up, they will kill both him and her.
    outcomes:
      - {when: The midwife takes the chair, now: '<midwife> sits at <one.landmark>, and women come there to give birth. <sitter> was killed ten yards from it. <deserter> has been taken, and <daughter> has fled, with three men behind her.', effects: {kill: <sitter>}}
      - {when: The deserter takes the chair, now: '<deserter> sits at <one.landmark>, telling every passer-by what his regiment did. <sitter> lies dead at the door, and <daughter> is hunted. <midwife> was burnt at <two>.', effects: {kill: <sitter>}}
      - {when: The old man is kept in his chair, now: '<sitter> is still at <one.landmark>, and <daughter> still brings his meals. <midwife> and <deserter> have fled together on foot, and are looking for the party, with riders a day behind.'}
  - name: The dead labourers
    tone: grim
    cast: {overseer: person, reeve: person, miner: person she, widow: person she}
    summary: Eighteen dead labourers dig for whoever holds the whistle of <overseer>. <reeve> needs them to clear a fever drain and <miner> to open a poisoned shaft. <widow> has learnt that her husband is among them, and that he feels it.
    ends:
      - at: wild
        name: Endless trench
        seen: Eighteen grey figures are digging a ditch that leads nowhere. Their hands are worn down to the wrist bones.
        text: These dead labourers obey whoever holds a bone whistle, and need no air or rest. <overseer> inherited it, and wants only to sleep out of earshot. <two> wants them to clear a fever drain. Miners at <three> want them for a poisoned shaft. Breaking the whistle frees the dead.
        says: You can hear spades all night <here.way>, by <here.landmark>, and never a word spoken.
        fact: True. The diggers are dead, and <overseer> has charge of them.
      - at: settlement
        text: A choked drain under this place breeds a fever that has killed everyone sent to clear it. <reeve> must draw lots for the next gang, unless someone brings the whistle that commands the dead labourers near <one.landmark>. The miners of <three> want it too. The reward is a dead family's house.
      - at: wild
        name: Pit head
        seen: A candle lowered down a shaft goes out at the third rung. Thin children are lining up with wet rags over their mouths.
        text: Bad air has filled the only mine that feeds these people, and only children fit the vent that must be dug. <miner> would use the dead labourers from <one> instead, if she had their whistle before <two> gets it. She offers a tenth of the ore.
      - at: wild
        name: Glover's hut
        seen: A woman is sewing thick leather mittens. Dozens of worn-out pairs hang on the fence.
        text: The husband of <widow> is one of the dead labourers at <one>. When she changes his mittens he presses her hand, once for yes, and has told her that they feel everything. Both <two> and the miners at <three> want the whistle that commands them. She begs for it to be broken.
    outcomes:
      - {when: The dead are sent into the drain, now: 'The fever has left <two>, and <reeve> has found more for the dead to do. <widow> sits by a grating there. The vent at <three.landmark> was dug by children, and four did not come up.'}
      - {when: The dead are sent down the mine, now: "The mine at <three.landmark> is working, and <miner> sets aside the party's tenth. <widow> lowers mittens down the shaft. At <two> they have drawn lots twice more."}
      - {when: The whistle is broken, now: 'The dead lay down in their trench at <one.landmark>, and <widow> has covered them. The living dig at <two> and <three.landmark>, and die of it. <reeve> and <miner> send the party the names.'}
  - name: The grey leech
    tone: grim
    cast: {healer: person, mother: person she, archer: person he, accused: person he}
    summary: A leech kept by <healer> can drink one memory more. <mother> wants it for her daughter and <archer> for himself. They are the only two witnesses of a massacre, and it takes both to clear <accused> of it.
    ends:
      - at: wild
        name: Hut of jars
        seen: A hut is shelved with jars, all dry but one. The thing in that one is as long as a forearm, and whimpers.
        text: This leech drinks a person's worst memory, and can hold only one more. <healer> will lend it to anyone who first dips a hand in, and feels what it holds (<save int> or lose a night's sleep). A mother at <two> and an archer at <three> have both begged for it.
        says: My aunt went <here.way>, to <here.landmark>, and came back singing. She doesn't know she ever had a son.
        fact: True. The leech of <healer> drank the memory.
      - at: settlement
        text: The grown daughter of <mother> lived through a massacre, and has now stopped eating. <mother.first> wants the leech near <one.landmark>, which can drink one more memory, before the archer at <three> has it. She offers her mule and cart. She knows that her daughter is summoned as a witness.
      - at: wild
        name: Lonely dugout
        seen: A man has tied his own ankle to a stake. A broken bow hangs out of his reach.
        text: <archer> was ordered to shoot into a crowd, and now attacks people in his sleep. He has maimed his own brother. He wants the leech from <one>, which can drink one more memory, and knows that a survivor at <two> needs it too. He offers his mail and his hidden pay.
      - at: wild
        name: Gaol wagon
        seen: A cage on wheels has halted for repairs. The prisoner calls out two names to everyone who passes.
        text: '<accused> will hang <due> for a massacre that his colonel ordered. It takes two witnesses to clear him, and only two live: a woman at <two> and an archer at <three>. Both want the leech from <one> to drink the memory. He begs for it to be withheld until they have testified.'
    outcomes:
      - {when: The survivor is given the leech, now: 'The daughter of <mother> is eating, and asks where all her neighbours have gone. <archer> testified alone, and <accused> was hanged. The stake at <three.landmark> has been pulled up.', effects: {kill: <accused>}}
      - {when: The archer is given the leech, now: '<archer> sleeps soundly, and has enlisted again under the same colonel. <accused> was hanged for want of a second witness. <mother> feeds her daughter with a spoon at <two>.', effects: {kill: <accused>}}
      - {when: Both are brought to testify first, now: "<accused> is free, and the colonel is a fugitive who knows the party's names. The daughter of <mother> died on the way home. <archer> sits by the jar at <one.landmark>, and has not yet put in his arm."}
    deadline: {days: 10, now: 'No witness came, and <accused> was hanged at <four.landmark>. <mother> and <archer> fought over the jar at <one.landmark>, and the leech burst. Both now remember everything that it held.', news: 'A man has hanged for the massacre, and his colonel has been promoted.', effects: {kill: <accused>}}
  - name: The dead man's name
    tone: grim
    cast: {layer: person she, bondsman: person he, outlaw: person he, mother: person she}
    summary: A freeman has died unnoticed, and <layer> has kept his tokens, so that another man can become him. <bondsman> and <outlaw> will each die under his own name. The dead man's blind mother, <mother>, is waiting for him.
    ends:
      - at: wild
        name: Bleaching ground
        seen: A man's travelling clothes hang on a line, very clean. There is no man about.
        text: A freeman died here on his way home from twenty years abroad, and only <layer> knows. She has his ring, his papers and the story of his life. Another man could become him. <bondsman> at <two> and <outlaw> at <three> both want the name. Whoever takes it must support the dead man's mother.
        says: A traveller lodged with the washerwoman <here.way>, by <here.landmark>, and never left.
        fact: He died of a fever. <layer> is saving his name for someone.
      - at: settlement
        text: <bondsman> will be sent <due> to the quicksilver mines, where nobody lasts three years. He has heard that a dead freeman's name and papers can be had near <one.landmark>, and that an outlaw at <three> is after them. He can give a wax copy of every key in his master's house.
      - at: wild
        name: Hidden scrape
        seen: A man in rags is practising a signature in the dust. His own face is on a notice that he uses as a blanket.
        text: <outlaw> killed the bailiff who had crippled his wife, and anyone may now lawfully kill him. She is starving without him. With the dead freeman's name and papers kept at <one>, he could fetch her and work. A bondsman at <two> wants them too. He knows every hiding place for miles.
      - at: wild
        name: Lamplit porch
        seen: A blind woman sits facing the path, with a lamp burning beside her in broad day.
        text: <mother> has had word that her son is coming home after twenty years. He has died at <one>, and two desperate men each want to take his name. She will know a false son as soon as she touches his face. If she keeps silent and he is caught, she hangs too.
    outcomes:
      - {when: The bondsman takes the name, now: '<bondsman> lives at <four.landmark> as the son of <mother>. She felt his face, said nothing, and has put out her lamp. <outlaw> was killed for the bounty, on the way to his wife.', effects: {kill: <outlaw>}}
      - {when: The outlaw takes the name, now: "<outlaw> and his wife keep house for <mother> at <four.landmark>. She calls him by her son's name only in company. <bondsman> has gone to the mines, and could buy his way out with what he knows."}
      - {when: The mother is told the truth, now: "<mother> has had her son's name cut on a stone at <four.landmark>, so nobody can use it. <bondsman> has gone to the mines. <outlaw> has robbed <layer>, and is living as he must."}
    deadline: {days: 11, now: '<bondsman> has gone to the mines. <outlaw> stole the papers from <layer>, not knowing the story that went with them, and was hanged at the first gate. <mother> has been told that it was her son.', news: "A man has been hanged at <two.name> with a freeman's ring on his finger.", effects: {kill: <outlaw>}}
  - name: The ransom
    tone: grim
    cast: {envoy: person, elder: person she, captain: person, pledge: person he}
    summary: <envoy> has silver enough to buy back one of two strings of captives from slavers. <elder> and <captain> each gave half. It was made up with a loan on the body of <pledge>, who is forfeit if it is spent.
    ends:
      - at: wild
        name: Weighing place
        seen: A pair of scales hangs from a tripod. Someone is weighing the same sack of spoons and earrings again and again.
        text: <envoy> brought this silver to ransom two strings of captives, and the slavers have doubled their price. It will buy either the ten reapers of <two> or the ten soldiers who tried to save them, from <three>. The slavers, fifty strong, pass here <due>. The envoy cannot choose.
        says: Every spoon in the district has gone <here.way>, to <here.landmark>, with one guard.
        fact: True. It is a ransom, and <envoy> has it.
      - at: settlement
        text: Slavers took ten reapers from here. <elder> stripped every house for the ransom, now held near <one.landmark>, and has learnt that it will buy either them or the captured soldiers of <three>. She wants it seized before the sale, <due>. The place has nothing left to give but its oath.
      - at: wild
        name: Half-empty barracks
        seen: Ten bedrolls are laid out with nobody in them. The other soldiers have cut the silver off their scabbards.
        text: <captain> lost ten soldiers to slavers while trying to rescue the reapers of <two>. The company gave half of the ransom at <one>, which will now buy back only one group. Unsold soldiers are blinded, to turn mills. The company will fight one battle for whoever secures the silver.
      - at: wild
        name: Lender's compound
        seen: A young man sits in a yard with a chalk line round him. A buyer is looking at his teeth.
        text: <pledge> stood surety, with his own body, for silver borrowed to make up the ransom at <one>. He did it for a sweetheart, who has since died in the slavers' hands. If the silver is spent, on the captives of <two> or of <three>, he will be sold.
    outcomes:
      - {when: The reapers are bought, now: 'Ten reapers are home at <two>, and <elder> has sworn the place to the party. The company of <captain> will no longer defend it. <pledge> has been sold.'}
      - {when: The soldiers are bought, now: '<captain> has a full company at <three.landmark>, and owes the party a battle. Nobody in <two> will sell them bread. <pledge> was sold to the same slavers, and walks behind the reapers.'}
      - {when: The captives are freed by force, now: "The captives who lived are home, and <envoy> has carried the silver back to free <pledge>. The slavers' kin have asked the way to <two>, and <captain> is digging a ditch round it."}
    deadline: {days: 7, now: '<envoy> could not choose, so the slavers took silver, envoy and all from <one.landmark>. <pledge> has been sold. <elder> and <captain> each blame the other.', news: 'The slavers have gone, with the captives of <two.name> and their ransom too.', effects: {dear: <two>}}

situations:
  - name: Corpse road
    tone: plain
    never: [glacier, islet]
    seen: A coffin rests on a flat stone. Four sets of footprints lead up to it, and four lead away, running.
    twists:
      - tone: wondrous
        cast: {mark: landmark, prize: valuable}
        truth: The dead man gains weight whenever he is carried away from <mark>, where he promised to lie beside his dead sweetheart. His bearers felt it and fled. The coffin is light as a basket going towards that place. Set down there, he sighs, and her voice answers. By morning two trees stand there, and the coffin holds only <prize>.
        says: The bearers dropped a coffin <here.way>, near <here.landmark>, and ran. It's a vampire, depend on it.
        fact: False. The dead man only wants to be taken to <mark>.
        outcomes:
          - {when: The coffin is carried where it wants to go, now: 'The flat stone is bare, and any load rested on it is lighter for a mile. Two trees lean together at <mark>, and promises made beneath them are not forgotten.', news: Two full-grown trees have come up overnight at <mark>.}
          - {when: 'It is buried elsewhere, or left', now: 'The coffin has sunk through the flat stone, and lies in a pit of its own shape. It moves a yard towards <mark> each month, ploughing a furrow, and nothing can stand in its way.'}
      - tone: grim
        cast: {who: person, town: settlement}
        truth: <who> was coffined alive by mistake, and knocked, and the bearers fled. <who.he> is too weak to shift the lid. The heirs in <town> heard the knocking too, but have already divided <coins 400>. One will be back <due> to bury the coffin.
        deadline: {days: 2, now: 'There is fresh earth beside the flat stone, stamped down hard. A dropped glove lies by it, and would fit one of the heirs in <town>. The knocking has stopped.', news: The heirs of <who> have put up a very handsome tablet in <town>., effects: {kill: <who>}}
        outcomes:
          - {when: The lid is lifted, now: 'An empty coffin lies on the stone, its lid clawed inside. <who> is back in <town>, sleeps sitting up, and has made a new will in the party''s favour. The heirs know that.', news: '<who> has walked into <town> in a shroud, alive.'}
          - {when: The heirs buy the party's silence, now: 'A low mound lies beside the flat stone. The heirs in <town> pay promptly, but are planning to have the party killed. Something knocks under the party''s beds.', effects: {kill: <who>}}
      - tone: wry
        cast: {one: creature ghoul, town: settlement}
        truth: Inside is <one>, who has eaten the occupant and is waiting to be carried into the burial ground at <town>. It groans the name of the place piteously. A label on the lid promises <coins 50> on delivery.
        secret: The lid is fastened from the inside, and the label is written on a strip of shroud.
        outcomes:
          - {when: The coffin is delivered, now: 'Another coffin has been left on the flat stone, with a label in the same hand, recommending the party by name. The first tenant is putting on weight in <town>.', news: 'The graves of <town> are sinking, in alphabetical order.'}
          - {when: The passenger is found out, now: 'An open coffin lies on the stone, and a ghoul sits in it, with nothing to do. It will tell what any bone died of, in return for the bone.'}
  - name: Hanged man's tree
    tone: grim
    where: [wooded, open]
    never: [tundra, swamp, mangrove]
    seen: A corpse hangs from a lone bough, dried black. It turns to face whoever is speaking.
    twists:
      - cast: {dungeon: dungeon}
        truth: The dead man answers three questions by swinging for yes and hanging still for no, and knows <dungeon> well, having been hanged for what he took there. After the third he expects to be cut down. Those who walk off wake each night choking.
        says: The hanged man <here.way> will answer you three questions. Take a knife and a spade, and do right by him after.
        fact: True. He knows <dungeon>, and expects burial.
        outcomes:
          - {when: He is cut down and buried, now: 'A cut rope hangs from a lone bough, over a grave. It still swings for yes, once for each of those who dug, on any question about <dungeon>.'}
          - {when: The party walks off, now: 'The corpse hangs with its face to wherever the party is, and answers nobody. Those who had their three questions wake choking every night, a little longer each time, until he is buried.'}
      - cast: {local: resident}
        truth: He was innocent, and turns his back on anyone who lies. <local> of <local.home> took <coins 150> to swear falsely against him, and has the money still. Carried there, he points at the liar, and afterwards falls to dust.
        secret: A length of his rope twists whenever a lie is told nearby.
        outcomes:
          - {when: He is carried to face the false witness, now: 'A bare rope hangs from the bough, and twists when a lie is told. <local> has been hanged on the same tree.', news: A dead man has pointed out his false accuser in <local.home>., effects: {kill: <local>}}
          - {when: The false witness pays for silence, now: 'The corpse hangs with its back to the party, whatever they say. It has begun to raise its arm when they pass. <local> of <local.home> sleeps badly, and is looking for someone to kill the party.'}
  - name: Plague village
    tone: plain
    never: [glacier, desert, salt-flat, mountains]
    seen: Nine roofless houses stand behind a boundary stone. A hollow in the stone is full of vinegar, with coins at the bottom.
    twists:
      - tone: grim
        cast: {local: resident}
        truth: The villagers shut themselves in with the plague, and left coins for food that never came. Their ghosts still pay. Whoever leaves bread may take the <coins 60>, and a few more appear weekly. Whoever takes without giving must <save con> or sicken for a month. The carrier who let them starve was a grandfather of <local> of <local.home>.
        says: Leave a loaf at the stone <here.way> and you'll be paid for it. Don't wait to see who by.
        fact: True. The dead of a plague village still buy bread.
        outcomes:
          - {when: The old debt is paid in bread, now: 'Nine roofless houses stand behind a stone, and the vinegar has turned to clean water. The dead have eaten and gone. Any sickness slept with here runs half its course.'}
          - {when: The coins are taken without bread, now: 'The hollow in the stone is dry. Nine doors stand open, and bare footprints cross the boundary for the first time, towards the house of <local>. A loaf on each step would call the plague dead back.', news: There is a sickness in <local.home> that the old people say they have heard described.}
      - cast: {band: group bandit, town: settlement}
        truth: There was never a plague. The graves are empty, and <band> top up the vinegar to keep callers off. Their takings, <coins 3d6*10>, are in the bread oven, with a plan for robbing <town.inn> at <town>.
        secret: Vinegar would have dried up years ago. One chimney is warm.
        outcomes:
          - {when: The bandits are routed, now: 'Nine roofless houses stand empty, with a sound well and a good oven. Everyone else still believes in the plague, so whatever is left here is safe. The party drinks free at <town.inn>.'}
          - {when: 'The party leaves them be, or joins them', now: 'Bandits keep the vinegar topped up, and have added some graves. They sleep in sheets from <town.inn>, and will hide the party, or sell its plunder for a third.', news: <town.inn> at <town> has been robbed to the bare boards.}
      - tone: grim
        cast: {town: settlement}
        truth: 'One villager is alive, and has buried the rest. She carries the sickness without suffering from it: anyone within a yard must <save con> or die a week later. She has not heard a voice in two years, and has packed the village''s <coins 170> to walk to <town>. She leaves <due>.'
        secret: She would stay for a dog, and a monthly visitor who calls the news from the boundary stone.
        deadline: {days: 10, now: 'The woman has come back from <town>, having understood, and lies dead in one of nine roofless houses. Anyone who touches her must <save con> or sicken.', news: Plague is in <town>. It began with those who were kind to a stranger., effects: {close: <town>, dear: <town>}}
        outcomes:
          - {when: She is persuaded to stay, now: 'One house has a roof again, and a dog. The woman comes to within ten yards of the stone for the news. She will nurse anyone with any contagion, and keep anything safe.'}
          - {when: She is killed, now: 'Nine roofless houses stand by a row of neat graves, and one rough one. Her bundle lies where it fell, with a clean dress in it. Whoever handles that must <save con> or sicken.'}
  - name: Endless battle
    tone: plain
    where: [open, high]
    never: [islet]
    seen: Rusted weapons lie in two long rows. At dusk they rise to the height of a hand and fight until dawn.
    twists:
      - tone: wondrous
        cast: {item: item, mark: landmark}
        truth: Unseen dead soldiers wield the weapons. They have not heard of the peace, made nine hundred years ago between countries now forgotten. Crossing the field by night to read them the treaty costs three blows of <damage 1d6>, each avoided with <check dex>. Then all fall, and the last to drop points to where <item> is buried. The treaty is cut on a slab that lies face down, ten paces from <mark>.
        says: Devils fight with swords <here.way>, by <here.landmark>, and will till the end of the world.
        fact: They are soldiers, and stop if the treaty is read to them.
        promises: {mark: "Ten paces off, a slab lies face down, with a treaty cut on it."}
        outcomes:
          - {when: The treaty is read to them, now: 'Two rows of weapons lie rusting, and poppies have come up between. Nothing rises at dusk. A truce made on this field holds, for no blade will leave its sheath against it.', news: 'The night battle has stopped after nine hundred years.'}
          - {when: One side is helped to win, now: 'One row of weapons lies broken. The other rises at dusk, and stands to attention with nobody to fight. It salutes the party, and each night advances a furlong towards a capital long gone.'}
      - tone: grim
        cast: {lair: lair}
        truth: Two dead armies wield the weapons, and both follow the standard, a bare pole lying between the rows. Whoever lifts it by night leads both armies for three nights, enough to clear <lair.place>. Whoever is holding it at any dawn must <save wis> or drop dead.
        secret: The bones by the pole all grip it still. Those who plant it and step away before dawn are safe.
        outcomes:
          - {when: The armies are led against the lair, now: 'The field is bare but for two long stains. The weapons lie in <lair.place>, each in what it killed, and the pole stands at the door. Nothing will lift it again.', news: 'An army that nobody could see has gone through <lair.place>, and left nothing alive.', effects: {clear: <lair>}}
          - {when: The standard is burnt, now: 'The weapons rise at dusk in no order, and wander over a mile of ground, striking at whatever is warm for <damage 1d6>. They gather behind anyone who holds up a pole.'}
      - cast: {lair: lair}
        truth: Unseen dead soldiers are drilling for a war long over. Whoever joins in for a night and survives three blows of <damage 1d6> has <attack +1> for a month. They may keep the sword that first cut them, which sheds its rust, and hums when <lair> are within a mile.
        outcomes:
          - {when: A night's practice is survived, now: 'The rusted weapons still rise at dusk to practise, and there is a gap in one row. They dip their points to the party, and will let them through while stopping any pursuer.'}
  - name: Child's lantern
    tone: grim
    never: [islet]
    seen: A small lantern bobs along at knee height, with nobody carrying it. It stops when the party stops, and comes a little closer.
    twists:
      - cast: {local: resident}
        truth: A lost child's ghost wants to be walked home to <local.home>, and lights the way without oil until then. It will not go faster than a child. The door is opened by <local>, now grown, who was minding the child that day and let go of its hand.
        says: There's a little light <here.way> that follows you. It does no harm, but you'll cry all the way home.
        fact: True. It is a child's ghost who wants to be taken home.
        outcomes:
          - {when: The child is walked home, now: 'No light walks here now. A small lantern stands on the sill of <local> in <local.home>, burning without oil, and is lent to the party whenever they go looking for someone lost.', news: <local> of <local.home> has stopped walking out at night to call a name.}
          - {when: The party outpaces it, now: 'A small lantern stands on the ground where the party last saw it. It follows nobody now. It would go on, if one of the same people came back and held out a hand.'}
      - cast: {one: creature will-o-the-wisp, lair: lair man-eater}
        truth: The light is <one>, which carries a dead child's lantern because people follow it. It leads them towards <lair>, and feeds on their dying breaths. Shut in the lantern by a quick hand and <check dex>, it is trapped, and gives light for a year.
        secret: There is no candle in the lantern, and the light crosses ground that no child could walk on.
        outcomes:
          - {when: It is shut in the lantern, now: 'No light walks here. A trodden path leads off towards <lair.place>, with the dropped bundles of kind people all along it. <lair> are hungry, and now hunt along it themselves.'}
          - {when: It gets away, now: 'The lantern bobs along at knee height, and has learnt from the party''s visit. It has a candle now, goes round rocks, and sometimes stumbles. It still leads to <lair>.'}
  - name: Second grave
    tone: plain
    never: [glacier, swamp, mangrove]
    seen: A fresh grave has a headstone bearing the name of one of the party. The date has been left blank.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: "The grave is empty, and names whoever first comes near. It saves that person from one death: the killing blow instead leaves them here, alive and naked, under two feet of loose earth. Then the stone goes blank. Digging it up to look spoils it. A month after it is used, the death passes to an old stranger in <town>."
        says: There's a grave <here.way>, by <here.landmark>, with your name on it, whoever you are. See it and you're dead within the week.
        fact: Half true. It bears the visitor's name, and saves them from one death.
        outcomes:
          - {when: The grave is used, now: 'A blank headstone stands over a hole that was dug from below. An old stranger from <town> has been to look at it, sickening with the wound that the grave turned aside, and asks whose name was there.'}
          - {when: 'The grave is dug up, and spoilt', now: An empty pit lies under a headstone that still bears one of the party's names. The first figure of a date has been cut. Another is added whenever that person nearly dies.}
      - tone: wry
        cast: {lair: lair talks}
        truth: A stranger who had been using that name is buried here, with <coins 35> and a half-finished letter. It boasts of swindling <lair>, and of making sure that they knew whom to blame.
        outcomes:
          - {when: The swindled are shown the grave, now: 'The headstone has been thoroughly kicked. <lair> accept that the owner of the name is dead, and treat its present user as a ghost, with respect and small offerings.'}
          - {when: The matter is left to lie, now: 'A grave bears the name of one of the party. <lair> have left a note on it, saying that they are not fooled twice, and giving the sum with interest.'}
      - tone: grim
        cast: {band: group ghoul, dungeon: dungeon}
        truth: The grave is bait, made by <band>, who overhear names at campfires. People always stay to dig, and are tired by dark, when the ghouls come. Cornered, these buy their lives by telling who lives in <dungeon>.
        secret: The name is spelt as it sounds, and the stone has been scraped clean many times.
        outcomes:
          - {when: The ghouls are killed, now: 'A headstone scraped as thin as a slate stands over a soft, empty grave. Behind it is a list of names still to be cut, of travellers who have camped near and got away.'}
          - {when: They are spared for what they know, now: 'The headstone bears a stranger''s name, and the ghouls wait nearby for dark. They let the party alone, and trade news of <dungeon> for the names of people who will be passing.'}
  - name: Bog bodies
    tone: grim
    where: [wet]
    never: [islet]
    seen: Three brown, leathery bodies lie staked in a cutting, with cords round their necks. A fourth set of stakes is empty.
    twists:
      - cast: {local: resident}
        truth: Four people were sacrificed to keep the mire from <local.home>. Since the fourth was carried off, black water has been rising in the floors there. <local> keeps that body in a shed, has had good luck ever since, and would sooner see a living stranger staked in its place. The gold collars (<coins 90> each) may be taken harmlessly.
        says: It's the wet year that's bringing the bog into our houses, from <here.way>.
        fact: It has been rising since a body was taken out, and stops when he is put back.
        outcomes:
          - {when: The fourth body is put back, now: 'Four brown bodies lie staked in the cutting, and the water has gone down. <local> has had nothing but ill luck since, and is often seen here at dusk with a barrow.', news: The floors of <local.home> are dry again.}
          - {when: A living stranger is staked, now: 'Four bodies lie in the cutting, and one is not yet brown. Its eyes follow visitors. The mire has a taste for fresh ones now, and a fifth set of stakes has risen.', news: 'The water has left <local.home>, and a pedlar''s pack is being shared out there.'}
      - cast: {one: creature wight, lair: lair}
        truth: A murdered king was staked here beside his three killers. He is now <one>, and has worked loose. He cannot touch their stakes, and wants them pulled so that he can tear the three apart. He wears a collar worth <coins 180>, and walks behind the party, dripping, until they pull the stakes or fight. The three are awake, and if he gets them their screams bring <lair> that night.
        outcomes:
          - {when: The stakes are pulled, now: 'Scraps of leather hang in the reeds for a hundred yards, still twitching. The king lies between his own stakes, at peace. The mire is firm underfoot for those who helped him.'}
          - {when: The king is destroyed, now: 'Three brown bodies lie staked in the cutting, awake. In whispers they beg to be burnt, and in return will tell the safe paths through the mire.'}
  - name: Wedding table
    tone: plain
    seen: A long table is laid for sixty in the open air. The food is hot. Every chair has been pushed back in a hurry.
    twists:
      - tone: wondrous
        cast: {one: creature ghost, dungeon: dungeon}
        truth: "The bride, <one>, returns each dusk to see whether the groom has come, and keeps the whole day from ending: the same petals are always falling. He went to <dungeon> to win her a ring, ninety years ago, and died there. Any ring truly brought from there lays her to rest, and the plate, worth <coins 300>, stays behind."
        says: There's a dinner laid <here.way> that's been hot since my grandmother's time. The groom jilted her.
        fact: He died in <dungeon>. She waits for a ring from there.
        promises: {dungeon: "Bones in a bridegroom's coat, ninety years old, with a plain ring shut in one fist."}
        outcomes:
          - {when: The ring is brought, now: 'The petals have finished falling. A grey table sinks into the grass, with two chairs drawn close together at its head. Any bread laid on it is warm again.', news: 'There was dancing all night at the old wedding table, and now the dinner is cold.'}
          - {when: 'A false ring is offered, or the bride driven off', now: 'The table is laid for sixty, and the food is ice. Petals hang motionless in the air, sharp as glass. Whoever sits down loses a day, and rises in the same minute of dusk.'}
      - tone: wondrous
        cast: {prize: valuable}
        truth: This is a fairy wedding, and the guests are unseen. The food heals all wounds, but only at the table. Whoever eats joins the guests, and must <save wis> at sunset or stay for the dancing, ageing 1d6 years by morning. Those who brought a present may leave when they like.
        secret: A side table holds past presents, among them <prize>. Exchanging one for something as good gives no offence.
        outcomes:
          - {when: 'The party brings a present, and leaves freely', now: 'The table is laid for sixty, with places kept for the party. Its food heals all wounds, once a month, for a new present each time. The unseen couple have begun to leave small gifts in return.'}
          - {when: Someone stays for the dancing, now: 'The long table''s food is hot, and heals all wounds, but eaters must <save wis> or dance away 1d6 years. The years already lost are in the wine jug, and can be drunk back in exchange for a present.'}
      - tone: grim
        cast: {terror: great-lair, band: group skeleton}
        truth: The guests are under the table, where they hid from <terror> and died of fright. The grown ones are now <band>. They ask in whispers whether it has gone. They have been holding their hands over the children's mouths for sixty years. Shown proof that it is dead, they let go, and fall apart. The presents (<coins 260>) lie among them.
        secret: The cloth hangs to the ground, and trembles. Anyone who lifts it is dragged under and hushed.
        outcomes:
          - {when: They are shown that it is dead, now: 'The feast has gone cold at last. Sixty skeletons lie in the sun with their arms loose. At dusk there is a sound of children, shouting as loudly as they can.'}
          - {when: They are broken up by force, now: 'The table is overturned among smashed bones. The small ones were missed, and have crept under the cloth. They still keep quiet, and shiver whenever <terror> is abroad.'}
  - name: Ossuary wall
    tone: wondrous
    where: [high, wooded]
    seen: Six hundred skulls are stacked under an overhang, each with a name and trade painted on its brow. One gap shows in the third row.
    twists:
      - cast: {local: resident}
        truth: Any skull will teach its trade overnight to a sleeper who uses it as a pillow, and the skill lasts a week. The gap is a locksmith's skull, stolen by <local> of <local.home>. Until it is returned, the rest only grind their teeth.
        says: My father learnt thatching in one night, <here.way>, from a man two hundred years dead.
        fact: True. The skulls teach, when none of them is missing.
        outcomes:
          - {when: The locksmith is put back, now: 'Six hundred skulls fill the overhang without a gap. Any will teach its trade overnight, for a week, to one who sleeps on it. The locksmith will teach nobody but the party.'}
          - {when: The party keeps the locksmith, now: 'Six hundred skulls grind their teeth under an overhang, and a fine white dust drifts from them. The oldest have worn down to the gum. Trades that nobody living knows are going with them.'}
      - cast: {dungeon: dungeon}
        truth: The gap is for the sexton, who set out to bless <dungeon> and got no further than a hollow thirty paces from its entrance. Bring his skull from there, and the six hundred sing, and the hearers have <term advantage> against fear for a year.
        secret: The oldest skull, at the bottom, was a caller of deer. Whoever sleeps with it as a pillow has that skill for a week.
        outcomes:
          - {when: The sexton is brought home, now: 'The wall of skulls is whole, and hums at dawn and dusk in six hundred parts. A clean ledge has appeared, with room for each of the party.'}
        promises: {dungeon.door: 'In a hollow thirty paces off lies a sexton''s skeleton, with a dry flask of holy water.'}
  - name: Night coach
    tone: plain
    needs: [road]
    never: [glacier]
    seen: Deep wheel ruts run beside the road, through a boulder and out of the other side. A black post stands by them, with an unlit lamp.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: A black coach stops at midnight for anyone waiting, and reaches any named place within thirty miles by dawn. The fare is a year of life. The other passengers are the day's dead; one was killed by <terror>, and can tell its powers and its hoard.
        says: A black coach stops <here.way> at midnight, and only the dead may ride.
        fact: False. The living may ride too, for a year of life.
        outcomes:
          - {when: 'The party rides, and pays', now: 'The lamp on the black post lights itself when the party comes near. The coach goes anywhere within thirty miles by dawn, for a year of life. Its dead passengers know them now.'}
      - tone: wry
        cast: {local: person, home: settlement}
        truth: The coachman has a passenger listed who never comes to the door, <local> of <home>, now thirty years overdue. He pays <coins 200> in burial money to whoever brings that person to the post.
        secret: His list is hung on the lamp bracket, and he cannot read. It is in chalk, and he takes whoever is named on it.
        outcomes:
          - {when: The overdue passenger is brought, now: 'The coach runs to time again, and the coachman will take the party one stage free, on the roof. <local> goes by most midnights, complaining about the draught.', news: '<local> of <home> has died at last, to the surprise of three generations of heirs.', effects: {kill: <local>}}
          - {when: The name on the list is changed, now: 'The coach has been and gone with somebody else. The list hangs by the lamp again, now out of reach. <local> of <home> will never die, and sends the party a cake every year.'}
  - name: Cold campsite
    tone: grim
    never: [islet]
    seen: Five bedrolls lie round a fire that burns blue and gives no heat. Five dead adventurers sit up and make room.
    twists:
      - cast: {dungeon: dungeon}
        truth: These five died years ago, when their sentry slept. They think that they escaped from <dungeon> last night, and are arguing over shares of an empty sack. They describe its first three rooms truly. If told that they are dead, they ask who failed to keep watch, and then go out like candles.
        says: I shared a fire with five nice lads <here.way>, and in the morning I was lying among bones.
        fact: True. They died after leaving <dungeon>, and remember it well.
        outcomes:
          - {when: They are told that they are dead, now: 'Five skeletons lie round a cold hearth, four with their backs to the fifth. A rough plan of three rooms in <dungeon> is scratched on a stone.'}
          - {when: Something is put in their sack, now: 'Five dead adventurers sit round a blue fire, counting out the same shares and agreeing at last. They keep watch over the party''s sleep here, and talk of going back to <dungeon> in the morning.'}
      - cast: {local: person, home: settlement}
        truth: The five were poisoned by their sixth companion, <local>, who now lives well in <home>. They ask only that a cup from their pot be carried there and offered. Their own shares, <coins 240>, are buried under the fire, which goes out when the poisoner has drunk.
        secret: There are six cups, and one is clean. The brew kills only someone who has poisoned others.
        outcomes:
          - {when: The cup is carried and drunk, now: 'The blue fire is out, and five bedrolls lie flat. A sixth figure sits a little way off, in good clothes, and cannot get warm. It begs travellers for a drink of water.', news: '<local> of <home> has died at dinner, after one sip.', effects: {kill: <local>}}
          - {when: The party sides with the sixth, now: 'Five dead adventurers stand round a blue fire, with their packs on. They have set out more cups, one for each of the party. <local> of <home> is generous, but means to poison them too.'}
      - cast: {item: item, lair: lair man-eater}
        truth: The five were killed in a night attack thirty years ago, and dare not sleep until someone takes the watch. If the living stand guard until dawn, they lie down for good and leave <item>. Before dawn, <lair> attack, as they did that night, and the fire goes out.
        outcomes:
          - {when: The watch is kept until dawn, now: 'Five long mounds lie round a ring of stones. Any fire lit in it burns warm all night without feeding, and those who sleep beside it are shaken awake before danger comes.'}
          - {when: 'The party runs, or sleeps', now: 'Five dead adventurers sit back to back round a blue fire, freshly torn. They make room for nobody now. Every night they call the party''s names, to say that it is their watch.'}
  - name: Caged grave
    tone: plain
    never: [glacier, swamp, mangrove]
    seen: An iron cage is bolted down over a grave. The bars have been bent, and it is hard to say from which side.
    twists:
      - tone: grim
        cast: {one: creature wight, prize: valuable, town: settlement}
        truth: The cage keeps in <one>, who will be through the bars <due>. It offers <prize> for the loan of a crowbar, and once free goes to kill whoever sleeps at <town.inn> in <town>, which stands on land that it owned in life. A smith could mend the bars for <price 20>.
        says: They caged that grave <here.way> to keep the robbers out.
        fact: False. It was to keep the occupant in, and it is failing.
        deadline: {days: 5, now: 'An iron cage lies burst beside an empty grave. The wight has gone to its own land, and sits each night in the best bed at <town.inn>. It comes back here by day.', news: 'Guests have been found dead at <town.inn> in <town>, all in the same room.'}
        outcomes:
          - {when: The bars are mended, now: 'New iron is riveted over the old, and a grey finger works at it without rest. It will hold for twenty years. The wight offers <prize> to every passer-by, and asks them the party''s names.'}
          - {when: The wight is destroyed, now: An iron cage lies open by an empty grave. Its slab grants the land where <town.inn> stands to whoever holds the stone. The innkeeper would do much to see it broken.}
      - tone: wondrous
        cast: {lair: lair man-eater, town: settlement}
        truth: The cage keeps out <lair>, who come on moonless nights to eat the body. Below lies a saint, undecayed, who smells of new bread. Wheat comes up through the bars at every season. A lock of her hair cures one poisoning. She weighs no more than a sheaf, and if she were carried to <town>, its fields would never fail.
        outcomes:
          - {when: The saint is carried to town, now: 'Wheat fills an empty cage, and ripens in every season. The saint lies in <town>, where no baker will take the party''s money. <lair> have followed the smell as far as the fields.', news: 'A saint has been brought to <town>, and the stubble there has come into ear.'}
          - {when: The cage is made sound, now: 'The saint lies under new iron, with wheat standing through the bars. Seven ears ripen each week, and each feeds a traveller for a day. <lair> still come on moonless nights, and now only sit.'}
      - tone: grim
        cast: {town: settlement}
        truth: A woman was buried alive here as a witch, and clawed up to bend the bars before she died. Her corpse still knocks. Lifting the cage takes <term force>. Laid in the open air, she stops, and her ring (<coins 140>) drops off. The three who bolted it down live in <town>, and die that night.
        outcomes:
          - {when: She is laid in the open air, now: 'A woman''s bones lie on the grass beside a cage, with the face to the sky. No beast disturbs them. Those who lifted her can breathe under earth or water, once, for an hour.', news: 'Three old men of <town> died in one night, with soil in their mouths.'}
          - {when: 'She is left, and the three are warned', now: 'The cage has been heaped with rocks, and the knocking comes through them. Three old men of <town> owe the party their lives, and have it watched. It can now be heard in their cellars.'}
  - name: Drummer's mound
    tone: plain
    where: [open, high]
    never: [islet]
    seen: A muffled drum beats under a low mound, at the pace of a slow march. Pebbles hop on the top.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: A drummer, buried with his drum, has been beating the retreat for three hundred years, so that stragglers can find the way. He beats faster as danger nears. Dug out, he follows whoever calls him by a rank, giving a round's warning of any ambush and making stealth impossible. At <mark>, where his company fell, his comrades rise out of the grass and march away behind him.
        says: That drum under the ground <here.way> brings trouble. Whenever it beats quick, somebody's robbed or eaten.
        fact: Half true. A dead drummer is giving warning, and can be recruited.
        outcomes:
          - {when: He is brought to his company, now: 'The mound is open and silent. His drumsticks lie on top of it, and rattle together when enemies are within a bowshot. At <mark>, the grass is flattened in a column of fours.', news: 'An old army was seen marching away from <mark>, with a boy drumming behind.'}
          - {when: 'He is dug out, and kept', now: 'The mound is open and empty. With no drum to steer by, stragglers three hundred years dead wander round it at dusk, and ask the way. They would follow anyone who could beat time.'}
      - tone: grim
        cast: {band: group skeleton, town: settlement}
        truth: A dead drummer is buried here with his company. While he drums, <band> mark time in the mound instead of marching on <town>. His drumskin will wear through <due>. He has already patched it with his own skin. The drum's silver shell is worth <coins 160>, but a new hide would keep them here another century.
        secret: They obey the beat. With the sticks and <check dex>, anyone can march them anywhere.
        deadline: {days: 9, now: 'The mound is burst open. A drummer sits in it, beating on his own ribs, too softly. The company has gone to <town> and holds the road. Given a drum, he could call them back.', news: 'Dead soldiers are drawn up on the road outside <town>, and nothing can pass.', effects: {close: <town>}}
        outcomes:
          - {when: The drum is given a new hide, now: 'The drum beats full and steady under the mound, good for a century. The dead mark time. The drummer would lend the party one soldier for a night.'}
          - {when: 'The company is marched away, or destroyed', now: 'The mound has fallen in, and the drummer lies on top with his hands open, at rest. The trench where the company marked time is full of boot nails and old pay.'}
  - name: Black ferry
    tone: plain
    needs: [river]
    never: [glacier]
    seen: A flat black boat is moored on <river>. The hooded figure in it holds out a hand, and the far bank looks wrong.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: The boat crosses to the shore of the dead, for two coins. Visitors may question one dead person for a turn. The return fare is something that they would weep to lose. A crowd there, all killed by <terror>, tells how to fight it (<attack +2>).
        says: The ferry <here.way> takes you to the dead, and there's no coming back.
        fact: False. There is a way back, at a price.
        outcomes:
          - {when: The party crosses and returns, now: 'The black boat waits on <river>, and will not take the same passenger twice alive. Some evenings, what the party paid can be seen on the far bank, being looked after.'}
      - tone: grim
        cast: {mark: landmark}
        truth: The ferryman carries the dead, and asks to be relieved for one night. Whoever poles until dawn keeps the fares, <coins 4d6*10>, and must <save con> or age ten years. One passenger has no fare, and offers instead a crock of <coins 90>, nine paces west of <mark>.
        secret: He does not mean to come back. The pole cannot be put down until another takes it. He must return for his hood, if he is made to leave it as surety.
        promises: {mark: "Nine paces west is buried a crock of <coins 90>."}
        outcomes:
          - {when: The ferryman is made to take back his pole, now: 'The ferryman sits in his black boat on <river>, and will not look at the party. He saw one sunrise. He would carry a message to the dead for anyone who described another.'}
          - {when: Someone else is left with the pole, now: 'The figure in the black boat on <river> has a known face, and cannot put down the pole until another takes it. The old ferryman has been seen near <mark>, lying in the sun.'}
  - name: Burning house
    tone: plain
    never: [glacier]
    seen: A house burns without smoke or sound, and is never consumed. A woman stands at the upstairs window, holding out a bundle.
    twists:
      - tone: wondrous
        cast: {local: person, home: settlement, prize: valuable}
        truth: The house caught fire sixty years ago, and the mother's prayer has held it at that moment ever since. The fire does <damage 1d6> a round, and catching the bundle means standing in it for two. The bundle is a living baby, the twin of <local> of <home>, with <prize> tied in its shawl. Then the house falls.
        says: The house <here.way> has been on fire since before I was born. She's still at the window.
        fact: True. The baby that she holds can still be saved.
        outcomes:
          - {when: The baby is caught, now: 'Cold ash and sixty years of nettles cover the place. One window frame stands, and through it the day is always warm. <local> of <home> is rearing a twin, and holds the party as kin.', news: 'The burning house has fallen, and <local> of <home> has a twin sixty years younger.'}
          - {when: 'The catch is tried, and given up', now: 'The house burns without a sound. The woman now turns to follow the party, holding the baby further out. Catching it takes two rounds in the fire, at <damage 1d6> each.'}
      - tone: grim
        cast: {one: creature ghost, dungeon: dungeon}
        truth: The woman is <one>. She set the fire herself, and wants others to burn with her. The bundle is a child's charred bones, and whoever catches it takes <damage 1d6> and cannot let go for a round. A torch lit here cannot be put out by wind or water, and would last a whole expedition to <dungeon>.
        secret: The door is barred on the inside, and several scorched skeletons lie under the window with their arms out.
        outcomes:
          - {when: The ghost is destroyed, now: 'The house is a black shell, and rain falls into it. One ember lives in the hearth, and lights a torch that no wind or water can quench. The child''s bones still want burying.'}
          - {when: The bones are caught and buried, now: 'The house burns on, with a small grave before it. The woman''s arms are empty, and nobody is lured. She has started to come down the stairs, a step a month, to look for victims outside.'}
  - name: Tax of teeth
    tone: plain
    seen: A skull on a post has far too many teeth, of all sizes. A pair of pliers hangs beneath it on a chain.
    twists:
      - tone: grim
        cast: {terror: great-lair man-eater}
        truth: For a tooth, freshly drawn (<damage 1>), the skull speaks one sentence in the voice of any dead person named. One cracked tooth was given by someone since eaten by <terror>. Pulled out and carried, it throbs when the creature is within a mile.
        says: I gave a tooth to the skull <here.way> and heard my Annis again. I've four left. She's nearly told me.
        fact: One tooth buys one sentence from the dead, who never finish what they had to say.
        outcomes:
          - {when: The victim's tooth is pulled and carried, now: 'The skull has one gap. It still speaks a sentence from the dead for a fresh tooth (<damage 1>), but every voice now adds a plea to have that one back.'}
          - {when: The skull is smashed, now: 'Hundreds of teeth lie round a bare post, each murmuring half a sentence. An old man with empty gums goes through them one by one, holding each to his ear.'}
      - tone: grim
        cast: {lair: lair undead}
        truth: Whoever gives a tooth to the skull is taken for kin by the walking dead, and <lair> would let them pass. On dying, the giver gets up and walks here, to stand for ever as another such post.
        secret: The post is a spine. Taking one's tooth back ends both halves of the bargain.
        outcomes:
          - {when: 'A tooth is given, and left', now: 'The skull on its spine has one bright new tooth, and a hole has been dug beside it, ready. <lair> take the giver for kin, and have begun leaving them a share of the meat.'}
          - {when: The post is pulled down, now: 'A spine and a skull lie in a scatter of teeth. Those who gave them have lost their safety without knowing it, and one, a carrier, still takes the short way by <lair.place>.'}
      - tone: wry
        cast: {lair: lair, mark: landmark, town: settlement}
        truth: It is collecting a full set in order to bite someone, and lacks only a tooth from the bones at <lair.place>. For that it tells where its owner's money lies, <coins 200>, six paces south of <mark>. Then it rolls away towards <town>.
        secret: It is after the barber who killed it, who is ninety and has no teeth to defend himself with.
        promises: {mark: "Six paces south, <coins 200> is buried."}
        outcomes:
          - {when: The set is completed, now: 'A post stands bare, with a pair of pliers and a neat rolled track leading off towards <town>. The skull comes back between bites, and will bite anyone else for a friend.', news: 'An old barber in <town> has been bitten by something at ankle height, and says that he knows the work.'}
          - {when: The barber is warned, now: 'The skull sits on its post, one tooth short and not speaking to the party. The barber in <town> has moved upstairs, and will shave, bleed or stitch them free, shakily.'}
  - name: Mourners for hire
    tone: wry
    never: [glacier, islet]
    cast: {band: group ghoul}
    seen: Black-veiled figures stand round an empty bier, sobbing politely. Under the veils they are <band>, and one has a price list.
    twists:
      - cast: {dungeon: dungeon}
        truth: They can smell a death a month off, and have come early for one of the party. For <price 10> they say who, and that it will be in <dungeon>. A mock funeral here, at <price 50>, gives that person <term advantage> on their first save there. Otherwise they follow.
        says: There's mourners <here.way>, by <here.landmark>, with nobody on the bier. They asked my brother his height, and he was dead by harvest.
        fact: True. They are ghouls, and can smell a death coming.
        outcomes:
          - {when: The mock funeral is held, now: 'The ghouls stand round their bier with nobody to wait for. They consider their customer legally dead, and will tell them, as a colleague, who else in the district is due.'}
          - {when: 'They are refused, and follow', now: 'A bier stands abandoned, with a card saying Out on a Call. Veiled figures walk a tactful hundred yards behind the party, and brighten whenever it turns towards <dungeon>.'}
      - cast: {lair: lair man-eater}
        truth: Their client was carried off by <lair> before the service, and they regard this as theft. They will join an attack, and want only the fallen, of both sides.
        outcomes:
          - {when: The client is recovered, now: 'The ghouls stand round a bier with some of their client on it, and are giving a very long service. They will turn out again for the party, on the usual terms.'}
          - {when: 'The party declines, and they go alone', now: 'Two ghouls in torn veils sit on the bier, having lost the argument with <lair>. They know the way in and the numbers, and have enough spare black to disguise six.'}
      - cast: {town: settlement, prize: valuable}
        truth: They are truly grieving. An old gravedigger from <town> fed them for thirty years, and they want him buried there uneaten, but do not trust themselves to carry him. They pay <prize> to bearers, and follow, dribbling.
        secret: He lies behind a rock, under a heap of onions. One finger is already missing, and one mourner will not meet anybody's eye.
        outcomes:
          - {when: The gravedigger is buried uneaten, now: 'Veils and onion skins lie round an empty bier. The ghouls guard one grave in <town> against all other ghouls, and each other, and will dig anywhere for the party.', news: 'The old gravedigger of <town> has had a large funeral, and nobody knew the family.'}
          - {when: He is left with his mourners, now: 'The ghouls sit round a spotless bier, too ashamed to look at one another. They agree that it is what he would have wanted. They will carry anything to <town> now, but nothing edible.'}
  - name: Wall of hands
    tone: plain
    where: [high]
    seen: A rock face is covered with red handprints, hundreds of them. Each is warm, and presses back a little.
    twists:
      - tone: grim
        cast: {dungeon: dungeon}
        truth: "Each print is the hand of a ghost, who died far from home and is caught in the rock. Gripping one takes <check str>: success brings a ghost who serves for a day and night, and failure drags the arm into the rock for <damage 1d6>. The newest died in <dungeon> and can point out one trap there."
        says: Put your hand to the red hands <here.way> and one of them will take it.
        fact: True. They are the dead, and can be pulled out.
        outcomes:
          - {when: The newest is pulled out, now: 'There is one bare patch among the red hands. The rest catch at sleeves. Each can be pulled out with <check str>, serves a day and a night, and then starts walking home.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: The hands of the dead are holding up the cliff, which would otherwise fall and choke the spring that feeds the wells of <town>. Each year a few fade. A living person who adds a print loses 1 <term hp> for good, and is never afterwards hurt by falling stone.
        secret: Low down, a print with six fingers marks a loose block. The paint pot behind it is gold, worth <coins 130>.
        outcomes:
          - {when: A living print is added, now: 'One hand among the hundreds is fresh, and the cliff has stopped creaking. Its maker feels the weight a little in that arm, and knows at once if anything fouls the water of <town>.'}
          - {when: The paint pot is carried off, now: 'The red hands are fading, and no more can be added. Stones fall daily. Those that remain have slid together over the spring, and would need the pot back to last another lifetime.', news: 'The water in <town> has begun to run cloudy, and red.'}
  - name: Sleepwalkers' path
    tone: plain
    needs: [settled]
    never: [glacier, desert, salt-flat, wet, islet]
    seen: A narrow path, beaten by bare feet, ends at a pit. A dozen spades stand round it, their handles polished by use.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: Every night sleepers walk here from <town>, dig, and go home to wake exhausted. A dead lord, four feet further down, is calling them in their dreams to dig him out. Driving a spade through him before they finish ends it. He lies on <coins 280>. He will be out <due>, and the diggers will then be his slaves, and never wake.
        secret: The spoil is full of bones, and of older spades. He had his tomb dug this way too, and kept the diggers.
        says: We all wake up with blisters and dirty feet. The tracks go off <here.way>, but who has the strength to follow?
        fact: True. A buried lord is having himself dug up.
        deadline: {days: 8, now: 'A dead lord sits enthroned in the pit. Sleepers from <town> are building him a hall, and drop as they work. A spade through him would still free the rest.', news: 'A third of <town> walked out in the night with their eyes shut, and has not come back.', effects: {dear: <town>}}
        outcomes:
          - {when: A spade is driven through him, now: 'A spade stands upright at the bottom of a pit, and must never be pulled out. Grass is closing over the path. People in <town> know the party from a dream, and trust them.', news: 'All <town> slept until noon, and woke with clean feet.'}
          - {when: The sleepers are kept at home, now: 'Rain is filling the pit, and the spades rust. People in <town> sleep tied to their beds. The dead lord calls further off now, and badgers and stray dogs have taken up the digging.'}
      - tone: wry
        cast: {local: resident, one: creature ghost}
        truth: One sleeper uses all the spades. <local> of <local.home> left a partner to die in a cave-in here, and comes nightly to dig him up and apologise. The partner, <one>, only wants some peace, and knows where both their shares are buried.
        outcomes:
          - {when: The apology is made and accepted, now: 'The pit is filled, and a sign on it says Resting. <local> of <local.home> sleeps soundly, has lost the finest shoulders in the district, and will lend the party any number of spades.'}
          - {when: 'The shares are dug up, and the sleeper left to it', now: 'There are two pits now. <local> comes nightly to apologise into both. The ghost has moved out, and follows the party about, asking whether this is what they call peace.'}
  - name: Frozen climber
    tone: plain
    climates: [temperate, cold]
    where: [mountains, hills]
    seen: A dead climber sits on a ledge, with one arm pointing upward. A rope runs from his waist over the top, and twitches.
    twists:
      - tone: wondrous
        cast: {mark: landmark, prize: valuable}
        truth: His partner is on the other end. She is dead too, but still climbs. She has since stood on every summit in sight. Tie on, and she hauls the whole party up any cliff nearby. She wants his body carried to <mark>, where they met; there she unropes, and leaves <prize>.
        says: Tug the dead man's rope <here.way>, and something tugs back.
        fact: True. His dead partner will haul climbers up.
        outcomes:
          - {when: His body is carried where she wishes, now: 'The ledge is empty, and a rope hangs from the top, which never rots or slips. On clear dawns two small figures can be seen on the furthest summit, going on.'}
          - {when: The rope is cut, now: 'A dead climber slumps on a ledge. His partner has come down for the first time, and goes along the foot of the cliffs with a frayed end, offering it to travellers.'}
      - tone: grim
        cast: {one: creature giant spider, dungeon: dungeon}
        truth: "The corpse is a lure, worked by <one> from a crack above. The rope is sticky from ten feet up: <save str> or be reeled in. Earlier catches left <coins 2d6*10> and a good map of the way to <dungeon>."
        secret: The rope has no twist or fibre, and the pointing arm is held up by a thread.
        outcomes:
          - {when: The spider is killed, now: 'The dead climber has slumped, and his rope hangs still. Dusted with grit, it gives a sure way up the cliff. The crack at the top is dry, hidden, and would sleep five.'}
          - {when: The lure is cut down, now: 'The ledge has a new occupant, fresher, in a shepherd''s coat, who waves. The rope is still sticky from ten feet up: <save str> or be reeled in. The spider now makes him call out.'}
  - name: Unclaimed shadows
    tone: plain
    where: [open, dry]
    seen: Nine human shadows lie on bare ground with nobody to cast them. They edge towards the party's feet.
    twists:
      - tone: wondrous
        cast: {terror: great-lair man-eater}
        truth: The shadows' owners were eaten whole by <terror>. One will attach itself to anyone willing, and gives <term advantage> on sneaking. It drags towards the killer at every fork in the way, and leaves when that is dead.
        says: There's shadows lying about loose <here.way>, by <here.landmark>. My lad came home with two.
        fact: True. They have lost their owners to <terror>.
        outcomes:
          - {when: 'The killer is slain, and the shadows go free', now: 'Nine pale shapes are left on the ground, where the sun never reached. Grass is coming up in them. Whoever lies down in one is unseen from more than ten paces.'}
          - {when: A shadow is taken along, now: 'Eight shadows lie on bare ground, all stretched towards <terror.place>, whatever the hour. They shrink when the creature sleeps, and stand on end when it goes out to hunt.'}
      - tone: grim
        truth: "The shadows belonged to hanged thieves. Each tries to take the place of a living person's own: <save wis> or be its host. It then steals <coins 5> a night from the host's friends, until it is cut off with silver at noon. They hide their takings here, under a slab, where <coins 170> has gathered."
        secret: One shadow lies always on the same slab and never moves. At noon they are all too small to do anything.
        outcomes:
          - {when: Their hoard is taken at noon, now: 'A slab lies overturned, and the ground round it is clear. The nine shadows are travelling from rock to rock on the party''s trail, to steal the money back.'}
          - {when: They are cut up with silver, now: 'Dark rags lie about a slab, twitching at sunset. Sewn together, they would make a cloak that gives <term advantage> on sneaking, but steals by night from the wearer''s friends.'}
      - tone: grim
        cast: {town: settlement}
        truth: The shadows belong to children in <town>. Their parents sold the shadows in a hard year, and the children are wasting away without them. The shadows can be rolled up and carried home, with <check dex>. The buyer, a pedlar, left them here to bleach, and returns <due> to cut them up for gloves.
        deadline: {days: 14, now: 'The ground is bare but for dark snippets, one shaped like a small hand. The pedlar has nine pairs of grey gloves to sell. Unpicked, they might still be put back.', news: 'Nine children of <town> have taken to their beds, and the light shows through them.'}
        outcomes:
          - {when: The shadows are carried home, now: 'Nine pegs stand in bare ground. The children of <town> are thriving, under rather pale shadows, and one has come to join the party sooner than stay with its parents. The pedlar wants his goods.', news: The sickly children of <town> are out playing in the sun.}
          - {when: The pedlar is waylaid, now: 'A barrow lies on its side, with a pair of shears that cut shadows. His book lists sixty more, bought in other villages, and the great houses where each is being worn.'}
  - name: Widower's scarecrow
    tone: plain
    where: [farmland, grassland, heath]
    seen: A scarecrow in a good blue dress stands in an abandoned plot. Its hands are bone, and the plot has been weeded.
    twists:
      - tone: grim
        cast: {one: creature scarecrow, town: settlement}
        truth: A farmer could not bear to bury his wife, and set her body up here, where she woke as <one>. He has since married again in <town>. She wants only to be told why he stopped coming. The truth sends her there to kill him. After a kind lie she hands over her ring, worth <coins 70>, to be taken to him, and goes on weeding.
        says: That scarecrow <here.way> has the same dress that Marget was buried in. Or that we thought she was.
        fact: True. It is Marget.
        outcomes:
          - {when: She is told a kind lie, now: 'A scarecrow in a blue dress weeds the plot, and has set a second stool by the gate. She gives the party beans, and asks each time when her husband will be well enough to come.'}
          - {when: She is told the truth, now: 'The plot has gone to thistles. Two scarecrows stand in it, arm in arm, and the new one wears a farmer''s boots. She is content, and will not have him touched.', news: 'A farmer of <town> has gone from his bed, and his wife found straw in it.'}
      - tone: wry
        cast: {lair: lair}
        truth: She stands over her savings, <coins 140>, and points the way for anyone who asks nicely. Those who dig are pointed at until they <save int> or run, and she aims them at <lair.place>.
        secret: A will is stitched in the hem. It leaves everything to whoever finishes the weeding.
        outcomes:
          - {when: The weeding is finished, now: 'The scarecrow sits down at last, by a spotless plot that is now the party''s. She points the way for them anywhere, and at any weed that they have missed.'}
          - {when: The savings are dug up regardless, now: 'The scarecrow stands over a hole, pointing at the party, wherever they are. <lair> have noticed, and so has everyone else who would like to find them.'}
  - name: Choir underfoot
    tone: wondrous
    where: [marsh, swamp]
    seen: Singing rises in bubbles through a pool, a word to each bubble. The tip of a spire shows just under the surface.
    twists:
      - cast: {town: settlement}
        truth: A sunken congregation has sung one hymn for two centuries, in green light, with eels going in and out among them. They drowned before the last verse, and have forgotten it. Any old person in <town> knows it. Sung here, it lets them stop, and the altar plate floats up, worth <coins 220>.
        says: The drowned sing <here.way> to draw you in after them.
        fact: They want only to be told how the hymn ends.
        outcomes:
          - {when: The last verse is sung, now: 'The pool is still, and so clear that one can count the empty pews. A breath of air waits under the spire, always fresh, for anyone who needs to hide beneath the water.', news: 'A great Amen was heard from the marsh, as far away as <town>.'}
          - {when: A wrong verse is sung, now: 'The drowned have taken up the party''s words, and sing them in green light, but have no rest from them. They would still stop for the true verse, which the old of <town> know.'}
      - cast: {lair: lair undead}
        truth: "A drowned congregation still sings in the sunken church. The bubbles can be bottled, and one flask of hymn makes the walking dead kneel for 1d4 rounds. Filling one means diving to the nave: <save con> or take <damage 1d6> and sing in one's sleep for ever. A flask keeps for a week, and would work on <lair>."
  - name: Ghosts at the stretcher
    tone: plain
    seen: Two pale soldiers carry an empty stretcher up and down, searching the ground. They have worn a trench, two hundred paces long.
    twists:
      - tone: grim
        cast: {mark: landmark}
        truth: These ghosts dropped their wounded captain and ran, and cannot rest until they find him. His bones lie under a slab ten paces north of <mark>, with <coins 160>. Laid on the stretcher, he forgives them, and all three go. The stretcher stays, and keeps a dying person alive for up to a day.
        says: Two dead men <here.way> will ask if you've seen an officer. They've asked everyone for ninety years.
        fact: True. He lies near <mark>.
        promises: {mark: "Under a slab ten paces north lie a captain's bones, with <coins 160>."}
        outcomes:
          - {when: The captain is laid on the stretcher, now: A trench two hundred paces long is filling with wild flowers. Two helmets lie at one end and a sword at the other. No wound bleeds while its bearer lies in the trench.}
          - {when: His bones are robbed and left, now: 'The two pale soldiers have stopped searching the ground, and search faces instead. They can smell their captain on his money, and will carry off whoever holds it, to be put with him at <mark>.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: These ghosts of an old war carry anyone badly hurt to <town> in an hour, straight through rock and water, while the stars stand still. The patient arrives healed, but must <save con> or arrive dead. They take the worst wounded without asking, unless a friend holds on to that person's hand.
        secret: Their trench is lined with the bandages of those who died on the way.
      - tone: grim
        cast: {terror: great-lair man-eater}
        truth: These ghosts come for those who are about to be killed by <terror>. They fall in behind the weakest of the party, who has <term disadvantage> on saves against it. Laying any fresh corpse on the stretcher sends them away content.
        secret: While they follow, they stop and set the stretcher down a round before any ambush.
        outcomes:
          - {when: A fresh corpse is laid on the stretcher, now: 'The trench is empty, and rain stands in it. The bearers come back on the eve of any killing by <terror>, and whoever follows them is led to the next victim in time to give warning.'}
          - {when: 'The death is faced, and cheated', now: 'Two pale soldiers sit on their stretcher at the end of the trench. They have never been wrong before. They stand when the party passes, and will say, once, who is next.'}
  - name: Funeral ship
    tone: plain
    needs: [coast]
    never: [glacier]
    seen: A ship sits on the shore above the tide, stacked with firewood. A dead chieftain lies on top among his goods, unburnt.
    twists:
      - tone: grim
        cast: {one: creature wight, item: item}
        truth: His heirs fell to killing each other before the torch was lit. He is now <one>, and has felt sixty winters. The slaves who were to burn with him are still tied to the thwarts, and whisper. Whoever launches and fires the ship may keep one thing, either <item> or a gold cup worth <coins 150>. If both are taken, he rises and attacks.
        says: There's a king's ship <here.way>, heaped with gold, and no one guarding it.
        fact: False. The dead king guards it, and gives one treasure for a proper burning.
        outcomes:
          - {when: The ship is launched and fired, now: 'A keel groove runs down to the sea, and charred cords wash up along it, all untied. The freed slaves send a fair wind on this coast whenever the party asks.', news: 'A ship burned off the shore all night, and there was singing from it.'}
          - {when: 'He is robbed, and gets up', now: 'The ship is gone from the shore, unburnt. The chieftain rows the coast by night, with his dead slaves at the oars, and puts in wherever the party has slept.', news: A black ship stacked with firewood is raiding the fishing huts.}
      - tone: wondrous
        cast: {town: settlement}
        truth: This funeral ship has been launched four times and always comes back, because the steersman's place is empty. A living helmsman must take her a mile out, aflame, and swim. For a moment, through the smoke, the helmsman sees the shore of the dead and who is waiting on it, and never fears death again. The kin in <town> have none brave enough.
        secret: A loop of rope hangs by the steering oar. If the oar is lashed with it, the helmsman may leave as soon as she clears the surf.
        outcomes:
          - {when: 'The ship is steered out, burning', now: 'Four old keel grooves and one new run down to the tide. The ship has not come back. The kin in <town> call the helmsman their steersman, and will crew any voyage for them.', news: 'The old chieftain has sailed at last, and all <town> watched the smoke.'}
          - {when: The ship is burnt where she lies, now: 'Black ribs stand on the shore. Each dawn the chieftain is seen among them, knee deep in the tide, looking out. He would go in any boat that had a living hand to steer.'}
  - name: Sin stones
    tone: plain
    never: [glacier]
    seen: Hundreds of fist-sized stones lie in a heap, each tied with hair. The heap mutters.
    twists:
      - tone: grim
        cast: {mark: landmark}
        truth: Each stone holds a dying person's worst secret, and repeats it when warmed in the hand. An hour's listening finds a robber who left <coins 190> under the biggest stone within ten paces of <mark>. The listener must <save int> or feel guilty of it all, sleepless for three nights.
        says: We put the last confession in a stone, and take it to the heap <here.way>. Never pick one up.
        fact: True. The stones repeat what they were told.
        promises: {mark: "Under the biggest stone within ten paces is a robber's <coins 190>."}
        outcomes:
          - {when: The robber's stone is found, now: 'The heap mutters on, and a new stone lies on top, tied with the listener''s hair. It holds their worst secret, and tells it to anyone who warms it.'}
          - {when: The stones are untied and scattered, now: 'Silent stones lie over an acre. The secrets have gone home, and the children of the dead wake knowing them. Some have come here to find who did it.', news: 'People are waking up knowing what their dead parents did, and there have been stabbings.'}
      - tone: grim
        cast: {who: person, town: settlement}
        truth: Each stone holds a deathbed confession, and repeats it when warmed. <who> comes daily, claiming to search for a father's. That stone says that he burned a house in <town>, and let another man hang. The hanged man's daughter is still spat at there.
        secret: <who.first> found it long ago, and comes to make sure that it is still at the bottom.
        outcomes:
          - {when: The stone is heard in town, now: 'The heap mutters, one stone short. <who> lives in a hut beside it, having been driven from <town>. The hanged man''s daughter has the family''s house, and keeps a room in it for the party.', news: 'A man hanged for arson in <town> has been cleared, years too late.'}
          - {when: The stone is left at the bottom, now: '<who> comes daily to the muttering heap, and will do whatever the party asks, hating them. The hanged man''s daughter has started coming too, and is working down from the top.'}
      - tone: wry
        cast: {lair: lair talks}
        truth: The heap has grown heavy enough to have a mind, and it is a very bad one. It gives expert advice on any crime, and <term advantage> on the attempt, for one new confession. It suggests robbing <lair>, and afterwards tells the next caller who did.
        outcomes:
          - {when: Its advice is taken, now: 'The heap is a stone heavier, and very pleased. It still gives <term advantage> on any crime, for a confession. It has told <lair> everything, and offers to help the party deal with that.'}
          - {when: The heap is spread thin, now: 'Stones lie in a dozen small heaps, each with just enough mind for one petty vice. The nearest suggests not returning a ladder. They are inching back together.'}
  - name: Dog's vigil
    tone: plain
    never: [glacier, islet]
    seen: The skeleton of a large dog lies across a grave. It lifts its skull, and its tail thumps twice.
    twists:
      - tone: grim
        cast: {lair: lair man-eater}
        truth: The grave is empty; its master was taken by <lair>, and the family had only his hat to bury. If that is dug up for it to smell, the dog leads straight to his body, and takes the first blow aimed at whoever brought it.
        says: There's a devil dog on a grave <here.way>, keeping a sinner down.
        fact: It is waiting for its master, who is not in the grave.
        promises: {lair: "Among the bones is a man with no hat, and a dog's lead round his wrist."}
        outcomes:
          - {when: The master's bones are brought home, now: 'The grave has been opened and filled again, and a dog''s skeleton lies curled on it, only bones. When any of <lair> come near the party by night, something growls.'}
          - {when: The dog falls at the lair, now: 'A grave holds a hat, and there is a worn hollow across the top. A widow brings a bone to it every week. She would give the party her house for either skeleton.'}
      - tone: wondrous
        cast: {local: resident, prize: valuable}
        truth: The dog was told to stay by its dying master, four hundred years ago. <local> of <local.home> knows an old song about it, which has its name, Hollin. Called by that, it follows for good, and stands between its new master and the undead, barking without a sound. The grave holds <prize>, and the dog will not follow anyone who digs.
        secret: The name is also on the underside of its collar, which it lets anyone touch who has sat with it for a night.
        outcomes:
          - {when: The dog is called by name, now: 'A hollow in the shape of a dog lies across an old grave, and violets have come up in it. <local> of <local.home> has added a verse to the song, with the party in it.'}
          - {when: The grave is dug, now: 'A dog''s skeleton is putting the earth back into a grave, a pawful at a time. It has the diggers'' scent. Wherever they go, living dogs turn their backs.'}
  - name: Lodging house
    tone: plain
    never: [glacier, desert, salt-flat]
    seen: A solitary inn shows lit windows and a clean step. The landlady waits with a lamp, and the doorpost is visible through her.
    twists:
      - tone: wondrous
        cast: {rivals: party, dungeon: dungeon}
        truth: "The landlady and her inn are ghosts. A night here heals as well as a week in bed. She takes one happy memory from each guest, and the house is built of them: every room is somebody's childhood. The register shows that <rivals> stayed lately, and left in it a true warning of one trap in <dungeon>. Guests wake on bare ground."
        says: There's a good inn <here.way>, by <here.landmark>, and she asks nothing at all.
        fact: Half true. It is a ghost, and charges in memories.
        outcomes:
          - {when: The party stays the night, now: 'The inn has a new room, which one of the party finds lovely and does not recognise. A night here still heals as well as a week in bed, for one happy memory.'}
          - {when: The landlady is laid to rest, now: 'A doorstep lies on bare ground. The rooms have gone back to their owners, and old people come a long way to stand here, having suddenly remembered being happy. They are generous to the party.'}
      - tone: grim
        cast: {local: resident}
        truth: "The landlady murdered her lodgers, and her ghost still does: a weighted canopy descends on the bed after midnight, for <damage 2d6> unless the sleeper can <save dex>. The real cellar survives under the step, with nine trunks and <coins 230>. One belonged to the lost father of <local> of <local.home>."
        secret: Through the wall of each bedroom, faintly, one can see the great screw that drives the canopy.
        outcomes:
          - {when: 'The cellar is opened, and the trunks sent home', now: 'A clean step lies beside an open cellar, and no inn appears. The great screw has rusted solid. <local> of <local.home> has a father''s trunk, and a lasting debt to the party.'}
          - {when: 'The party escapes, and leaves the cellar shut', now: 'The inn shows its lit windows, and the landlady waits with her lamp. She has changed the hour of the canopy, and keeps the party''s rooms aired. There are ten trunks under the step.'}
  - name: King's head
    tone: plain
    never: [islet, wet]
    seen: A severed head, crowned and undecayed, sits in a niche of rock. It opens its eyes and asks what year it is.
    twists:
      - tone: wondrous
        cast: {mark: landmark}
        truth: The head is that of the land's first king, and asks to be carried to see <mark> again. It tells of the world's morning so well that nobody who camps with it needs sleep, or remembers any grief. Each night so spent is really a week. On arrival it dies, and leaves the crown, worth <coins 280>.
        secret: Beards and fingernails are remarkably long each morning. Covering the head at dusk prevents it.
        says: The head <here.way> puts a sleep on you. My grandfather lost a whole harvest.
        fact: He was awake. A night in its company lasts a week.
        outcomes:
          - {when: It is brought to the place that it longs for, now: 'The niche is empty, and birds gather in it at dawn to listen. A skull rests at <mark>, facing the view. Whoever sleeps beside that wakes eased of one grief.'}
          - {when: The party keeps it for its stories, now: 'The niche is empty. A headless king, tall as a tree and made of mist, stands before it at dawn, and then sets off patiently towards <mark>, to wait.'}
      - tone: wry
        cast: {one: creature zombie, town: settlement}
        truth: Its body, <one>, is blundering about a mile off, and has made a life of its own. Reunited, the king pays <coins 150> and goes to claim <town>. The body, by signs, offers a ring worth as much to be left alone.
        outcomes:
          - {when: The king is put together, now: 'The niche is to let. The king sits outside the gate of <town>, issuing decrees, and has made the party dukes. His body keeps trying to wander off while he is talking.', news: 'A dead king has laid claim to <town>, and has been told to come back on market day.'}
          - {when: The body is left in peace, now: 'The head sits in its niche, composing a speech on ingratitude. The body keeps goats a mile off, and is courting. It puts the party up whenever they pass, and never bores them.'}
      - tone: grim
        cast: {lair: lair, town: settlement}
        truth: This king's head was set here to watch for invaders, and while it faces outward <lair> cannot come past. The crown is worth <coins 220>, and is all that keeps it alive. It has not been allowed to shut its eyes for six hundred years, and begs to have the crown taken.
        secret: Without the head, the first raid falls on <town>. Its niche has room for a second head, which would do as well.
        outcomes:
          - {when: The crown is taken, now: 'A skull lies in the niche, with its eyes shut at last. Tracks from <lair.place> go straight past it towards <town>. A fresh head, crowned and facing outward, would stop them again.', news: '<lair> have raided <town>, for the first time in six hundred years.', effects: {move: <lair>}}
          - {when: Another head is set in its place, now: 'A new head wears the crown, and stares outward, weeping. <lair> cannot pass it. It knows who put it there, and tells each traveller. The old king lies under a stone below.'}
  - name: Mass of moths
    tone: plain
    where: [wooded, wet]
    seen: Grey moths cover a dead tree so thickly that it looks furred. Each has a small human face on its back.
    twists:
      - tone: wondrous
        cast: {terror: great-lair}
        truth: The moths are the souls of the unburied dead of the district. A moth leads to its own bones, and on their burial grants one reroll of a failed save. Some thirty lead to the country round <terror.place>; one lies only a mile off, with <coins 55>.
        says: The moths <here.way> steal the faces off sleepers. I saw my brother's on one, and he's been missing a year.
        fact: False. Each moth is someone unburied, and leads to the bones.
        outcomes:
          - {when: The nearest bones are buried, now: 'There is one bare patch on the furred tree. The other moths settle on the party''s sleeves at dusk, and each will lead to its bones, most near <terror.place>, for one reroll of a save.'}
          - {when: All the bones are buried, now: 'A dead tree stands bare, and has put out one green shoot. A single moth comes to it whenever someone dies unfound in <region>, and then flies to tell the party.'}
      - tone: grim
        cast: {town: settlement}
        truth: The faces are of those who are soon to die. Twenty are from <town>, where the stored grain is tainted with black mould, and will kill them <due>. Burning the grain makes those moths fade. Killing a moth kills its person at once.
        secret: Those twenty moths smell of bad bread. One other, apart on a twig, has the face of one of the party, who will eat there unless warned.
        deadline: {days: 20, now: 'Twenty grey moths lie dead under a furred tree. The rest bear the faces of those soon to die, and killing one kills its person. People from <town> come daily, and dread to look.', news: 'Twenty have died raving in <town>, and nobody there dares eat bread.', effects: {dear: <town>}}
        outcomes:
          - {when: The grain is burnt, now: 'The tree has fewer moths, each with the face of someone soon to die. Three new ones are from <town>, and are very thin. Grain brought there would fade those too.', news: 'The granary of <town> has been burnt, and bread there is double the price.', effects: {dear: <town>}}
          - {when: 'The tree is burnt, moths and all', now: 'A charred tree stands in a drift of grey wings. One moth has come back to it, and then another. They bear the faces of those who lit the fire.', news: 'Twenty people of <town> fell dead in the same moment, smelling of smoke.'}

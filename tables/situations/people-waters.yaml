situations:
  - name: Rope ferry
    tone: plain
    needs: [river]
    never: [road, glacier]
    cast: {ferrier: person}
    seen: A raft runs on a cable across <river>. <ferrier> takes the fare, and looks each passenger up and down.
    twists:
      - tone: grim
        cast: {g: group bandit}
        truth: It is <price 1> to board. In midstream <ferrier.first> stops, and it is <price 10> to land, with <g> waiting on the bank to collect. If refused, <ferrier.he> pulls a pin that tips the deck, and armoured passengers must <save con> or drown.
        secret: <ferrier.first> cannot swim, and keeps one hand on the cable whenever the other is near the pin.
        outcomes:
          - {when: The gang is driven off, now: '<ferrier> works the raft for the honest fare, with the pin nailed fast, and takes the party free. At low water, armour can be seen on the bed.'}
          - {when: The cable is cut, now: 'The raft is gone, and <ferrier> with it. There is no crossing here now, and <g.who> have moved to the nearest path.', effects: {kill: <ferrier>}}
      - cast: {r: resident}
        truth: <ferrier.first> is watching for a man with a split ear, who crossed twelve years ago with <ferrier.his> daughter. She never came back, and <ferrier.he> means to knife him for her murder. <r> of <r.home> has lately met such a man, and knows that she married him and is happy. Whoever brings the news has free passage for life.
        says: The ferry <here.way> is watching for a murderer. Everyone has to bare their head.
        fact: <ferrier> is looking for one man, who has done no harm.
        outcomes:
          - {when: The news is brought, now: '<ferrier> has been to see the lost daughter, and carries the party free. A grandchild is learning to work the cable.'}
          - {when: The man is brought here unexplained, now: '<ferrier> killed the man with the split ear, and buried him by the post. A letter has since come from <ferrier.his> daughter, alive, asking where her husband is.'}
      - tone: grim
        cast: {l: lair talks raider}
        truth: <ferrier.first> is bound by oath to carry all comers, and on moonless nights that means <l>. They pay with rings and shoes taken from their victims. <ferrier.he> may not refuse them or harm them, but shows the party an axe, and hopes that they will cut the cable with the raiders in midstream.
        outcomes:
          - {when: The cable is cut with the raiders aboard, now: '<ferrier> has spliced a new cable, with <ferrier.his> oath unbroken. What is left of <l> keeps to the far bank, and is building boats.'}
          - {when: The raiders are destroyed, now: '<ferrier> sleeps through moonless nights. The rings and small shoes are laid out on the landing, for anyone who knows them, and the party cross free.', effects: {clear: <l>}}
  - name: Eel weir
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {trapper: person}
    seen: A wicker fence funnels <river> into a row of baskets. <trapper> has laid out on the bank all the flotsam of a month.
    twists:
      - tone: grim
        cast: {r: resident}
        truth: Among the flotsam are nine toy boats, each with a note from a kidnapped child, starving in a mill loft upstream. <trapper.first> cannot read and thinks them pretty. The notes ask for <r> of <r.home>, who would know the mill. The writing is weaker in each, and the child can last <due.left> more.
        says: Some child upstream has no end of toy boats. They all fetch up at the weir <here.way>.
        fact: They carry pleas for help, which <trapper> cannot read.
        deadline: {days: 10, now: 'No more boats come, for the child in the mill loft is dead. <trapper> has had the notes read at last, and wants company to go and face the miller.'}
        outcomes:
          - {when: The child is got out, now: 'A thin child lives with <r>, and visits the weir to teach <trapper> letters. Anything with writing on it is now kept for the party.'}
      - tone: wry
        cast: {t: settlement}
        truth: The rent is four thousand eels a year, to be paid at <t> <due>, and someone has been lifting the baskets. <trapper.first> offers a yard of smoked eel for a night's watch. The thief is the rent collector, who wants the lease for his nephew.
        secret: A regulation left boot is among the finds, caught this week. The collector has been limping.
        deadline: {days: 7, now: 'The collector''s nephew has the weir, and is afraid of eels. <trapper> lives in a bush on the bank, and lifts the baskets nightly, with real skill.'}
        outcomes:
          - {when: The collector is caught, now: '<trapper> has the lease for life, and the boot nailed over the door. The party have smoked eel by the yard, and first look at the flotsam.'}
          - {when: The rent is made up some other way, now: '<trapper> keeps the weir for another year. The baskets are still being lifted, and a second left boot has come in.'}
  - name: Mourning barge
    tone: plain
    needs: [river]
    never: [glacier, tundra]
    cast: {master: person}
    seen: A barge lies motionless in the current of <river>, with no anchor down. Its deck is barely above water, though the hold is nearly empty. <master> bails.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: It stopped here a year ago, over the spot where <master.first> once let a deckhand drown rather than lose a tide. The boy's ghost holds it, and pulls it an inch lower each month. Bringing up the bones takes three dives, and on each the diver must <save con> or take <damage 1d6>. Burying them at <t> frees the barge. <master.he> claims to be caught on a snag.
        secret: Small wet handprints line the hull, all pulling downward. The barge lifts a little whenever anyone says the boy's name, which is burnt on his mug.
        outcomes:
          - {when: The bones are buried, now: 'The barge rides high, and plies <river> again. <master> has painted the boy''s name on the bow, and carries the party without charge or conversation.'}
          - {when: The master is left to bail, now: 'A mast stands out of <river>, with a mug hung on it. <master> went down with the bucket in hand. Boats that pass too close are held for a moment.', effects: {kill: <master>}}
      - tone: wondrous
        cast: {g: group pirate}
        truth: The only cargo is the stone head of the river's god, stolen from a shrine a mile upstream, and it weighs more with each yard that it is taken from home. The water is slowing too, and has begun to turn back round the hull. Carried upstream, the head grows light. The thieves, <g>, hold <master.first>'s son hostage, and come back <due> to drag it away. Whoever takes it home can call this river to stand still, once, for as long as a crossing takes.
        says: There's a barge <here.way> sinking under one lump of stone that two men carried aboard.
        fact: True. <master>'s cargo does not want to leave.
        deadline: {days: 3, now: 'The head has been dragged ashore and away, and <river> runs thin and aimless here. <master> has the boy back, and sits on a grounded barge. The ruts are easy to follow.', news: 'The river has dropped by half, with no drought to account for it.'}
        outcomes:
          - {when: The head is taken home, now: 'The barge floats high, and <river> runs clear and loud. It will stand still once for those who helped. <master> knows where the thieves lie up.'}
          - {when: The head is tipped overboard, now: 'A stone face looks up from the bed, and the water goes round it in a slow ring. <master> has found that anything lost in <river> comes here in the end.'}
  - name: Gold panners
    tone: wry
    needs: [river]
    never: [glacier]
    cast: {seller: person}
    seen: Twenty people squat in the shallows of <river>, swirling pans. The only one with dry feet is <seller>, who sells pans.
    twists:
      - cast: {t: settlement}
        truth: <seller.first> scatters <coins 5> of dust each week and takes <coins 60> in pans, pitches and pies. Families have sold their farms to come. <seller.he> will stand drinks to anyone who flashes a nugget, supplied, at <t.inn> in <t>.
        secret: One flake in a panner's bottle shows part of a king's nose. It was filed off a coin.
        says: Gold in the river <here.way>! You just bend down. I'm off as soon as I've sold the cow.
        fact: False. <seller> plants it.
        outcomes:
          - {when: The trick is shown, now: 'Twenty ruined people are panning the hut of <seller>, with better results. <seller.he> is tied to a post in the shallows, and will sell the party a good idea.'}
          - {when: The nugget is flashed, now: 'Two hundred people squat in the river, and <seller> owns a street. The party drink free there. Somebody has, annoyingly, found real gold.', news: 'There is a gold rush on, and half of <t.name> has gone to it.', effects: {dear: <t>}}
      - cast: {m: landmark}
        truth: A day's panning yields 1d6 coins' worth, all tiny links of chain. <seller.first> knows why, having dropped a stolen necklace here while fleeing, and is watched too closely to leave. The rest of that haul, <coins 240>, is ten paces north of <m>. <seller.he> will split it.
        outcomes:
          - {when: The haul is split, now: '<seller> has given the pans away and bought a carriage, which is stuck in the mud. The panners have nearly enough links to see whose necklace it was.'}
          - {when: The party keeps the haul, now: <seller> has told twenty disappointed people with heavy pans that the party found the mother lode and took it away. They are packing.}
  - name: Log jam
    tone: plain
    where: [wooded, high]
    needs: [river]
    never: [badlands]
    cast: {boss: person}
    seen: Two thousand logs are wedged across <river>, groaning. <boss> and the raftsmen sit on the bank, drawing straws.
    twists:
      - tone: grim
        cast: {t: settlement}
        truth: One log holds the rest. Whoever frees it, with <check str>, must <save dex> or take <damage 3d6>. Two have died trying. The short straw has gone to the son of one, who is fourteen. Left alone, the jam will burst <due>, and come down on <t>.
        says: The raftsmen <here.way> are idling, and us waiting for timber.
        fact: Two have died at the jam, and <boss> must send a third.
        deadline: {days: 5, now: 'The boy tried, and failed, and the jam went by itself in the night. The banks are stripped bare. <boss> is walking down them, turning over logs in search of his body.', news: 'Two thousand logs have come down on <t.name>, and smashed its stores.', effects: {dear: <t>}}
        outcomes:
          - {when: The log is freed by the party, now: 'The river runs clear past two graves. <boss> will raft the party anywhere downstream, and a boy of fourteen wants to go with them.'}
          - {when: The boy goes out on the logs, now: 'The jam is gone, and there are three graves. <boss> has burnt the straws. The raftsmen remember that grown people with armour stood and watched.'}
      - cast: {r: resident}
        truth: The crew built the jam, and will keep it until they get <coins 150> in back pay. The water behind it will reach six cottages <due>. <boss.first> will accept <r> of <r.home> as go-between and nobody else. One cottager is bedridden.
        secret: <boss.first> has a new gold tooth. The wages arrived a month ago, and <boss.he> kept them.
        deadline: {days: 3, now: 'Six roofs stand out of a new lake, and one cottager was not got out. The crew have scattered for fear of hanging, and <boss> is blaming them loudly.'}
        outcomes:
          - {when: 'The wages are found, or paid', now: 'The logs have gone down, and the cottages are drying. The raftsmen carry the party free, and <r> is asked to settle every quarrel on the river.'}
          - {when: The jam is broken by force, now: 'Logs lie stranded for a mile. The cottagers bless the party, and the unpaid crew, urged on by <boss>, cut loose any boat that they moor.'}
  - name: Washing stones
    tone: plain
    needs: [river, settled]
    never: [glacier]
    cast: {laundress: person she}
    seen: Nine women beat linen on flat stones in <river>. They fall silent as strangers come near, and <laundress> straightens her back.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: They wash for all of <t> and can read a sheet like a letter. For <price 5> they say who there is ill, in love or sleeping elsewhere. One gentleman's cuffs come in bloody after every new moon, and they have collected <coins 40> to have him followed. He digs up the newly dead, for their teeth.
        says: Ask the washerwomen <here.way>. They knew about my sister before my sister did.
        fact: True. <laundress> sells what the linen tells her.
        outcomes:
          - {when: The gentleman is unmasked, now: The women have told it so often that it has a chorus. <laundress> reads any sheet in <t.name> for the party free. Several people there have stopped smiling.}
          - {when: The gentleman buys silence, now: 'His cuffs now go elsewhere. <laundress> has seen the state of the party''s pockets, and what she deduces about them is all over <t.name>.'}
      - tone: wondrous
        cast: {local: resident}
        truth: They wash the shirts of those who are about to die, and have since the river first ran; the stones are worn to bowls. One of today's belongs to <local> of <local.home>, and one to a member of the party. Each will be struck a deadly blow within the month. Whoever gets between <laundress.first> and the water may ask for one shirt back, unwashed, and its owner survives that blow.
        outcomes:
          - {when: A shirt is won back, now: 'One dry shirt hangs on a thorn, and the women beat the rest. <laundress> will give up no other, but will say who is next to die.'}
          - {when: The washing is finished, now: 'The stones are bare and wet, and <local> has died. At dawn the beating can still be heard, and anyone who looks may see whose shirt it is.', effects: {kill: <local>}}
  - name: Floating mill
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {miller: person}
    seen: A watermill rides on two hulls in the middle of <river>. <miller> keeps an axe beside the mooring rope.
    twists:
      - tone: wry
        cast: {t: settlement, g: group soldier}
        truth: Each bank has a different lord, and the mill is hauled across whenever a tax collector appears. Both are coming <due>, with <g> between them. <miller.first> will grind free for life for whoever delays one until dusk. The nearer is staying at <t.inn> in <t>.
        says: The mill <here.way> drags its anchor something shocking. It's never on the side you left it.
        fact: <miller> moves it to avoid tax.
        deadline: {days: 3, now: 'The mill is moored to both banks, and pays two taxes. <miller> fingers the axe, and asks travellers what sort of lords they have downstream.'}
        outcomes:
          - {when: One collector is delayed, now: 'The mill has been assessed as absent by both sides. <miller> grinds for the party free, and will carry them over the boundary whenever someone is calling.'}
          - {when: The mooring is cut, now: 'The mill has fetched up on a shoal that is on neither lord''s map. <miller> has declared it a free country, and offers the party high office.'}
      - tone: grim
        cast: {r: resident}
        truth: The last batch of rye was black with mould, and <miller.first> ground it anyway. Those who eat it dance until their feet bleed, and then the feet turn black. Ten sacks have left for a feast in <r.home>, ordered by <r>. It will be held <due>. <miller.he> would hang for it, and begs to have them stolen, with no names mentioned.
        secret: The miller's child has begun to twitch. One bad sack stayed aboard by mistake, and is in the bread offered to visitors.
        deadline: {days: 4, now: 'The wheel is stopped. <miller> has said nothing, and sends free flour to the cripples of <r.home>, where a harmless old woman is being tried for bewitching the feast.', news: The guests at a feast in <r.home> danced until their feet were black.}
        outcomes:
          - {when: The sacks are stolen, now: 'The mill grinds clean, and <miller> goes through every sack by hand. The party have flour and a hiding place here; <r> is looking for the thieves.'}
          - {when: The miller is named, now: 'The feast was saved, and <miller> hangs from the wheel post. Nobody will touch the mill, which is sound, and would float anywhere that it was steered.', effects: {kill: <miller>}}
  - name: Ford carrier
    tone: plain
    needs: [river]
    never: [road, glacier]
    cast: {porter: person he}
    seen: <porter>, nearly seven feet tall, waits by <river> with a chair strapped to his back. Crossing dry costs <price 1>.
    twists:
      - cast: {r: resident}
        truth: Last year he slipped, and his passenger drowned. He has kept the man's bag ever since without opening it. It holds <coins 130> and is addressed to <r> of <r.home>. If someone delivers it and brings back word of forgiveness, he will follow them anywhere as a bearer.
        outcomes:
          - {when: Forgiveness is brought, now: 'The chair stands on the bank, and people wade. <porter> waits beside it with his bundle packed, and will bear any load for the party, anywhere.'}
          - {when: The bag is never delivered, now: '<porter> has learned that the drowned man''s bag never reached <r>. He has given up the ford, and is hunting the party from inn to inn.'}
      - tone: wry
        truth: The ford is knee-deep. He walks through a pit that he dug himself, up to his chin, so that nobody will try it alone. Villagers are saving for a needless bridge, and he wants their engineer frightened off.
        secret: A heron stands in midstream, ten yards from his crossing, with dry knees.
        says: Don't try the ford <here.way> on your own. It's up to the big man's chin.
        fact: False. <porter> dug the only deep part.
        outcomes:
          - {when: The engineer is frightened off, now: '<porter> has widened the pit and added a cushion to the chair. The party cross free, or may be shown the way round when he is not looking.'}
          - {when: The depth is made known, now: 'People splash across with their shoes in their hands. <porter> stands about, wanting work, and now and then pulls a stranger out of the pit.'}
      - tone: wry
        cast: {g: group bandit}
        truth: He can guess the weight of a passenger's purse to the ounce, and chalks it on a rock with their direction. He was told it was for a survey. Each night <g> read the rock. Once he understands, he will help to lay an ambush.
        outcomes:
          - {when: The robbers are ambushed, now: 'The rock is scrubbed. <porter> still cannot help weighing people, and will tell the party in confidence what anyone who has crossed was carrying.'}
          - {when: False figures are chalked up, now: '<porter> chalks whatever the party suggest. So far <g.who> have robbed two beggars and a tax collector''s escort, and are losing faith in science.'}
  - name: Corpse fisher
    tone: plain
    needs: [river]
    never: [glacier]
    cast: {fisher: person}
    seen: At a slow bend of <river>, <fisher> sits in a punt with a long hook. Three shapes lie on the bank under sailcloth.
    twists:
      - tone: grim
        cast: {r: resident, v: valuable}
        truth: Families pay <fisher.first> <price 20> to have their drowned back. Nobody has claimed the third, a young man with tied hands who carries <v> and an unposted letter to <r> of <r.home>. The letter says that he fears his partner, a corn factor, who did indeed drown him. The partner has sent word that he will come for the body himself, by night, <due>, and will kill anyone who has read the letter.
        says: If you've lost anyone to the river, ask at the bend <here.way>. Bring money and a sheet.
        fact: True. <fisher> sells the drowned back to their kin.
        deadline: {days: 3, now: 'The third shape is gone, and the letter with it. <fisher> had read it, and was drowned for that by the dead man''s partner, a corn factor.', effects: {kill: <fisher>}}
        outcomes:
          - {when: The partner is brought to justice, now: 'The young man has a stone, paid for by <r>. <fisher> now shows the party any body that comes down with its hands tied.'}
          - {when: The partner pays for silence, now: 'The young man is under the mud, unnamed. <fisher> has a new punt, and the corn factor a new partner. <r> still asks travellers for news.'}
      - tone: wry
        truth: <fisher.first> sells deaths. For <price 75> a customer's clothes go on a suitable body, which is then found and mourned, and all debts and warrants lapse. One past customer has had enough of being dead and is going home to confess. <fisher.first> offers a free death to whoever stops him.
        secret: One of the three shapes is breathing. She is a bride, waiting for her husband to come and identify her.
        outcomes:
          - {when: The customer stays dead, now: 'Business is steady, and <fisher> keeps a body of about the right size for each of the party. One death is on the house.'}
          - {when: The customer confesses, now: 'Fourteen people have been found alive, and arrested. <fisher> is not among them, having been pulled out of the river and widely mourned, and now wears a beard.'}
  - name: River chain
    tone: wry
    needs: [river]
    never: [glacier]
    cast: {captain: person, g: group pirate}
    seen: A chain hangs across <river> from a capstan. Beside it <g> lounge under a board headed CHARGES, much amended.
    twists:
      - cast: {t: settlement}
        truth: <captain> takes <price 5> a boat, and has spent it on dredging, lamps and rescuing people. The boatmen are content. <t.ruler> of <t>, who holds the lawful toll and did none of that, offers <coins 150> to have the chain removed.
        says: Pirates have chained the river <here.way>, and honest boatmen are groaning under it.
        fact: The boatmen are delighted. <captain> maintains the channel.
        outcomes:
          - {when: The chain is removed, now: 'The lamps are out, the channel is silting, and the lawful toll has doubled. <captain> has gone back to piracy, with the boatmen''s good wishes.'}
          - {when: The pirates are made lawful, now: 'The board has a coat of arms on it. <captain> is harbourmaster to <t.ruler>, hates the hat, and passes the party''s cargoes without a glance.'}
      - cast: {m: landmark}
        truth: <captain> lets every boat through after searching it for one thing, the first mate, who left with the gang's <coins 220>. A tenth is offered for him. He is camped within sight of <m>, sleeping on it, with a bad tooth.
        outcomes:
          - {when: The mate is handed over, now: 'The chain is down, and the mate is scrubbing it, less one tooth. <captain> will carry the party anywhere on <river>, having at last remembered about the ship.'}
          - {when: The party keeps the money, now: '<captain> has had the story from the mate. Every boat is still searched, and the board now has rather good drawings of the party.'}
      - truth: The chain has rusted through, and is held together under water by string. <captain> takes <price 10> a boat on pure bluff. A grain barge whose master cannot pay has been waiting a week, and he offers passage anywhere on the river to whoever gets him past.
        secret: A duck sitting on the middle of the chain makes it sag by a foot.
        outcomes:
          - {when: The string is broken, now: 'The chain lies on the bed, and boats pass with gestures. <captain> has put up a board about a monster, and is carving it. The grain barge carries the party free.'}
          - {when: 'The bluff is kept, for a favour', now: 'The string has been renewed. <captain> lowers it for the party and their friends with a great show of heaving, and would hate it to be talked of.'}
  - name: Houseboat school
    tone: grim
    needs: [river]
    never: [glacier]
    cast: {teacher: person}
    seen: Chanted sums drift from a houseboat moored on <river>. <teacher> has pulled up the gangplank.
    twists:
      - cast: {t: settlement}
        truth: The fourteen pupils drowned when the boat capsized, six years ago, and <teacher.first> did not. They come up dripping each morning for lessons, and will go on until they are dismissed. <teacher.he> cannot bear to do it. Their parents, in <t>, come and listen from the bank, and half of them do not want it ended. Anyone who teaches one lesson may dismiss them, and they will rest.
        says: You can still hear our children at their sums, <here.way>. We don't go that way.
        fact: True. <teacher> has never dismissed the drowned class.
        outcomes:
          - {when: The class is dismissed, now: 'The houseboat is silent, and fourteen slates lie drying. <teacher> sleeps at last. Half the parents in <t.name> bless the party, and the rest spit.'}
          - {when: The lessons are left to go on, now: 'The gangplank is down, and parents sit at the back. <teacher> is very thin. The children know all that lies on the bed of <river>, and answer one question a day.'}
      - cast: {g: group bandit, r: resident}
        truth: The pupils are bond children, whom it is a crime to teach, and their owner has sent <g> along the bank. They will be here <due>. <teacher.first> needs the pursuers drawn off for one night. The last teacher lost both thumbs. <r> of <r.home> has promised hiding places.
        deadline: {days: 3, now: 'The houseboat is burnt to the waterline, and the children are back at work. <teacher> sits on the bank with bandaged hands, and knows where each is kept.'}
        outcomes:
          - {when: The pursuers are drawn off, now: 'Only a mooring post is left, with the alphabet cut on it. <r> has the children hidden, and <teacher> will read or write anything for the party.'}
          - {when: The pursuers are killed, now: 'The sums go on, with a lookout on the roof. <teacher> has twice as many pupils, for word has spread, and the owner has put a price on the party.'}
  - name: Half a bridge
    tone: wry
    needs: [river]
    never: [road, glacier]
    cast: {mason: person}
    seen: Two halves of a stone bridge reach out over <river>. They would miss each other by twelve feet. <mason> sits on one end.
    twists:
      - cast: {r: resident}
        truth: <mason.first> and a rival each built from their own bank, and whoever is in error forfeits <price 300>. The true plan, which shows that it is <mason.first>, was lodged with <r> in <r.home>. <mason.he> will name the bridge after anyone who gets the plan amended before the inquiry.
        says: They've built the bridge <here.way> from both ends, and now we've got two piers and a lawsuit.
        fact: True. <mason> wants the plan found, or altered.
        outcomes:
          - {when: The plan is amended, now: 'The rival has paid, and moved his half. The bridge bears the party''s names, and <mason> keeps it. The rival sits under it, going over his figures.'}
          - {when: The true plan is produced, now: '<mason> is ruined, and has joined the halves with a plank. It costs <price 1> to cross, and the party are charged by the inch.'}
      - cast: {l: lair raider}
        truth: <mason.first> did it on purpose, for fear that a bridge would bring <l> this way. <mason.he> will be flogged for it <due>. If the raiders are gone by then, <mason.he> can finish it with a bend, and will hand over the <coins 150> bonus.
        deadline: {days: 14, now: '<mason> has been flogged, and sleeps face down. Another builder has joined the halves, and <l.who> were among the first to cross.', news: 'The new bridge is open, and raiders have been over it.'}
        outcomes:
          - {when: The raiders are destroyed, now: 'The bridge is finished, with a bend that visitors come to admire. <mason> calls it a style, and will build or pull down anything for the party.', effects: {clear: <l>}}
          - {when: The gap is made a drawbridge, now: 'A swinging plank joins the halves, and is taken in at night. <mason> has been pardoned, and made to work it. <l.who> sometimes come and look.'}
  - name: Nettle shirts
    tone: wondrous
    needs: [river]
    never: [arid, tropical, glacier]
    cast: {marker: person}
    seen: <marker> sits by <river>, knitting nettles with blistered hands, and does not answer greetings. Three swans keep close.
    twists:
      - cast: {t: settlement}
        truth: The swans are <marker.his> brothers, and will be men again if <marker.he> knits each a nettle shirt without speaking a word. One sleeve remains. Fowlers from <t> come <due>, two days before it can be done, to take swans for a feast, and will call a silent knitter a witch. The brothers will serve their rescuers for a year as spearmen. If the sleeve is unfinished, the youngest keeps one wing, and can still hear what the wind is saying.
        says: There's a witch on the river <here.way> who never speaks, and picks nettles off graves.
        fact: False. <marker> is undoing a curse, and may not explain.
        deadline: {days: 3, now: 'Two swans went to the feast. <marker> was ducked for a witch, and did not cry out, and sits here still, knitting one sleeve for the swan that is left.'}
        outcomes:
          - {when: All three shirts are finished, now: '<marker> talks all day, hoarsely. Three long-necked young men have built a hut by the water, and their spears are the party''s for a year.'}
          - {when: The shirts are thrown on unfinished, now: 'Two brothers carry spears for the party. The youngest stays by the river with <marker>, his one white wing spread, and tells what the wind has seen.'}
      - cast: {v: valuable}
        truth: The shirts would turn the swans back into <marker.his> children, and <marker.he> has given six silent years to them. But the three are happy, and have mates, and unpick the work each night. <marker.he> offers <v>, by signs, to anyone who will keep watch and stop the culprit. The swans will plead, in scratches on the mud.
        secret: One finished shirt lies hidden in their nest. It ends any one change of shape for whoever wears it.
        outcomes:
          - {when: 'The shirts are finished, and put on', now: '<marker> has three grown children, who stand in the shallows all day and do not speak. Three swans call to them from the far bank.'}
          - {when: The knitter is brought to let them be, now: 'The nettles have grown back. <marker> speaks again, and feeds a crowd of grey cygnets by name. The swans will lead the party to any place on the river.'}
  - name: Wreckers' lamp
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {leader: person, g: group smuggler}
    seen: A lame donkey grazes above the sea with a ship's lantern on its saddle. The cottages nearby have mahogany doors.
    twists:
      - cast: {r: resident}
        truth: <leader> and <g> walk the donkey on stormy nights, so that ships take its lantern for a boat at anchor and run on the rocks. They leave no survivors. A cabin boy has lived a month in their hen house, fed by a child. The child's father has begun to count the eggs, and will find him <due>. If the boy reaches <r> in <r.home>, who lost a friend in the wreck, the whole hamlet will hang.
        secret: A small girl carries two breakfasts to the hens, and hums a foreign tune.
        says: Lucky folk, <here.way>. Never put out a net, and the sea brings them everything.
        fact: Half true. <leader>'s people lure ships ashore.
        deadline: {days: 6, now: 'The wreckers have killed the cabin boy, and <leader> still walks the donkey. The small girl who hid him no longer speaks, but would lead a stranger to his grave.'}
        outcomes:
          - {when: The boy tells his story, now: 'The mahogany doors swing open, and <leader> hangs on the headland with the rest. A few children are left, and the donkey, and nobody has come for them.', news: A whole hamlet has been hanged for wrecking., effects: {kill: <leader>}}
          - {when: 'The boy is got away, and nothing said', now: '<leader> knows that a witness lives, and has put the lantern by. The hamlet is going hungry, and would kill to learn where the party took him.'}
      - cast: {t: settlement}
        truth: These cottagers lured ships onto the rocks until one wreck drowned <leader>'s own son. Now they show a true light. No captain believes it, and two have struck by steering the other way. They need someone to tell the shipowners' agent at <t> the whole truth, though it may hang them. The diehards, <g>, still loot the wrecks, and will waylay any messenger.
        outcomes:
          - {when: 'The agent is told, and believes it', now: 'A stone lamp tower is rising, and ships steer by it. <leader> went to the gallows for all of them, and the hamlet will hide or ferry the party.', effects: {kill: <leader>}}
          - {when: The diehards have their way, now: 'The donkey walks again on stormy nights. <leader> is kept indoors, and scratches a warning on every piece of driftwood that can be got to the sea.'}
  - name: Stranded whale
    tone: plain
    needs: [coast]
    never: [glacier, islet]
    cast: {bailiff: person}
    seen: A whale lies on the tideline, as long as a street. Two crowds with flensing spades are kept back by <bailiff>.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: It lies across the boundary of two families' shores and is worth <coins 400>, less a tenth each day. It is very dead, and both sides will accept a stranger's division. The loser will slander the judge in <t>. Whoever cuts first must <save dex> or take <damage 1d6> as it bursts.
        says: There's a whale ashore <here.way>. You won't need directions.
        fact: True. <bailiff> wants someone to divide it.
        outcomes:
          - {when: The whale is divided, now: 'Only the ribs are left, with a fence down the middle. One family gives the party lamp oil, and the other gives them a bad name. <bailiff> has burnt <bailiff.his> clothes.'}
          - {when: It is left to the lawyers, now: 'The whale is now worth nothing, and covers more ground. Each family is suing to prove that it is the other''s. <bailiff> will pay to have it gone.'}
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: It is alive, and so old that the harpoons in it are of stone, bronze and bone. <bailiff.first> has heard it singing through the sand, and will not let it be touched. Keeping it wet until the great tide, <due>, takes fifty people with buckets, and the crowds are hungry and want its meat. Refloated, it will come to any shore when its helpers call, once, and carry them on its back.
        secret: One barnacled scar is a map of a coast, cut long ago. It marks <ruin>.
        deadline: {days: 2, now: 'The tide came, and the whale was dead. Its bones arch over the beach, and sing faintly at high water. <bailiff> has kept the oldest harpoon.'}
        outcomes:
          - {when: The whale is refloated, now: 'A long hollow in the sand fills at each tide. <bailiff> lies there listening, and says that it is far out, and will come once when the party call.'}
          - {when: It is given to the crowds, now: 'Both villages will eat all winter, and thank the party. Its oil burns with a sound of singing. Other whales lie offshore, and no boat dares put out.'}
  - name: Marooned captain
    tone: wry
    needs: [coast]
    never: [glacier, islet]
    cast: {captain: person, c: creature pirate}
    seen: <captain> lives under an upturned boat on the beach, in the remains of a magnificent hat. A signal fire is laid ready.
    twists:
      - cast: {t: settlement}
        truth: <captain.first>, <c>, was put ashore three years ago and told that this was a desert island. <captain.he> has never looked inland. For a passage to civilisation, such as <t>, <captain.he> offers the hat. Anyone who laughs must fight.
        says: There's a hermit on the beach <here.way>, who's renounced the world. Never so much as looks inland.
        fact: <captain> thinks that this is a desert island.
        outcomes:
          - {when: The captain is walked inland, now: 'The boat is empty, and the fire unlit. <captain> keeps a corner of <t.inn>, telling of a voyage home through terrible seas, and will do anything to keep the party quiet.'}
          - {when: The captain is left undeceived, now: '<captain> regards the party as fellow castaways, and has given them the north end of the island. <captain.he> trades fish and sea lore for any supplies that they have salvaged.'}
      - cast: {g: group pirate}
        truth: <captain.first>, <c>, is bait. Kind travellers are asked to light the fire, which brings <g> round the point to take them as oarsmen. <captain.he> has to catch ten to be let back aboard, has caught nine, and could be tempted by the idea of taking the ship instead.
        secret: The castaway is well fed, and the sand under the boat hides nine pairs of shoes.
        outcomes:
          - {when: The ship is taken, now: 'The nine have their shoes back. <captain> has a ship again, anchors off this beach, and will carry the party anywhere. The old crew live under the boat.'}
          - {when: The tenth is caught, now: '<captain> has been let back aboard. A different castaway lives under the boat, in the same hat, and needs ten.'}
  - name: Sea pans
    tone: plain
    needs: [coast]
    never: [glacier, islet]
    cast: {boiler: person}
    seen: Sea water steams in six lead pans above the tideline. <boiler> is feeding the fires with pieces of a carved bed.
    twists:
      - cast: {t: settlement}
        truth: The lease of the salt pans stays in <boiler.first>'s family for as long as the fires never go out, and they have burned for ninety years. The landlord has now closed the common to fuel gatherers. The furniture will last <due.left>. A cartload of fuel from <t> would last until the court sits, and earns the family's friendship and the landlord's enmity.
        says: They've gone mad at the salt pans <here.way>, burning their own beds.
        fact: <boiler> loses the pans if the fires die.
        deadline: {days: 3, now: 'The pans are cold, for the first time in ninety years. The landlord''s man is relighting them, and <boiler> works for him by the day, and sleeps on a bare floor.'}
        outcomes:
          - {when: Fuel is brought in time, now: 'The pans steam on. <boiler> gives the party salt and a place by the fires. The landlord has warned <t.name> against them.'}
          - {when: The common is opened again, now: 'Stacks of furze stand higher than the hut, and <boiler> is carving a new bed. Every cottager who gathers there knows the party''s names.'}
      - tone: grim
        cast: {g: group smuggler, r: resident}
        truth: The bed came ashore last week with a woman tied to it, alive. She is asleep in the hut, has <coins 90> in rings, and asks for a cousin, <r> of <r.home>. A rival heir paid <g> to throw her overboard, and they are searching the shore to make sure. <boiler.first> is burning the bed to hide her trail. They will be here <due>.
        deadline: {days: 3, now: 'The hut is empty and the pans have boiled dry. Smugglers have killed <boiler> and the woman sheltering there. Her rings are being spent along the coast, one at a time.', effects: {kill: <boiler>}}
        outcomes:
          - {when: She reaches her cousin, now: '<boiler> has new pans, a gift. The woman is with <r>, suing for her inheritance, and has promised the party a ship''s passage out of it.'}
          - {when: The searchers are convinced that she drowned, now: 'A grave with nobody in it stands above the tideline. <boiler> has a new helper, the woman herself, who is learning the smugglers'' landing nights.'}
  - name: Oyster beds
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {warden: person}
    seen: Stakes mark out the mud at low tide. <warden> watches over them from a seat on a tall timber frame.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: <warden.first> has learned to grow pearls by slipping grit into the shells, and has thirty, worth <coins 10> each so long as nobody knows. A stranger must sell them in <t>, with a story about a sea cave, for a fifth. The buyer will want to see the cave.
        outcomes:
          - {when: The pearls are sold, now: '<warden> has a cushion on the chair, and sixty more coming on. The buyer is rowing up and down the coast, and would like the party to be more exact.'}
          - {when: The method gets out, now: 'Everybody on the coast is putting grit in oysters. Pearls are worth a penny, the oysters are uneatable, and <warden> throws shells at the party.'}
      - cast: {g: group poacher}
        truth: At every spring tide <g> come over the mud on sledges and strip a bed. The next is <due>. <warden.first> will lose the post at the next theft, and will show helpers a hidden firm path by which to cut the thieves off. Anyone who leaves the path must <save dex> or stick fast, with the tide due in twenty minutes.
        says: The watchman <here.way> is selling oysters on the sly. The beds are half bare.
        fact: Thieves are stripping them, and <warden> wants them caught.
        deadline: {days: 8, now: 'The last bed is bare, and the chair has a stranger in it. <warden> digs bait, and would sell the secret way over the flats to anyone at all.'}
        outcomes:
          - {when: The thieves are caught, now: 'Their sledges are stacked under the chair. <warden> has kept the post, and will guide the party across the flats at any hour, with oysters after.'}
      - tone: grim
        cast: {r: resident}
        truth: The oysters have turned poisonous, and eaters must <save con> or be helpless for two days. <warden.first> is guarding people from them. Last night a barrel was stolen, by a cook engaged for a naming feast at the house of <r> in <r.home>. The feast is <due>, and the old and the small will die of it.
        secret: A dyer's drain, hidden under weed, stains the mud green. It is what poisons the beds. The dyer knows, and has had one warden drowned.
        deadline: {days: 3, now: '<warden> is in irons for selling bad oysters, and nobody guards the beds. The mud is greener than ever, and children come down to gather.', news: Oysters have killed five at a naming feast in <r.home>.}
        outcomes:
          - {when: The barrel is stopped, now: '<r> has named the child after one of the party. <warden> still guards the poisoned beds, night and day, and does not know how long that can go on.'}
          - {when: The drain is stopped too, now: 'The mud is grey again, and <warden> eats one oyster a week to try them. The dyer has lost a fortune, and has hired killers to deal with the warden and the party.'}
  - name: Tide stakes
    tone: grim
    needs: [coast]
    never: [glacier]
    cast: {mate: person, g: group pirate}
    seen: <mate> is chained to a post below the tideline, where weed grows higher than <mate.his> head. Up the beach, <g> sit by a longboat and wait.
    twists:
      - truth: <mate.first> opened the hatches and let thirty slaves swim for it. The sentence is one tide, which will cover <mate.him> in two hours. The chain takes <thief locks> or <term force>. The guards drew lots for this, hate it, and would accept <price 40> or a good excuse. The thirty are hiding along the shore, and would follow their rescuer anywhere.
        says: There's a post on the sands <here.way> where ships leave people for the tide. It's in use.
        fact: True. <mate> is chained to it for freeing slaves.
        outcomes:
          - {when: The prisoner is freed, now: 'The chain hangs empty. <mate> and thirty freed people have huts behind the beach, and will crew a boat or stand in a fight for the party.'}
          - {when: The prisoner is left to the tide, now: 'Crabs have cleaned what hangs on the post. The thirty put flowers there at low water, and live by theft along the shore, trusting nobody.', effects: {kill: <mate>}}
      - cast: {t: settlement}
        truth: They have drowned <mate.first> at every tide for nine days, and each ebb finds <mate.him> coughing and alive. <mate.he> gave the ship's boy to the sea in exchange for a charm against drowning, but still feels every breath of water. <mate.he> begs to be freed, and tells of <coins 150> lodged at <t>. The crew want only the boy back.
        secret: The charm is a caul, sewn under the skin of <mate.first>'s arm. Thrown to the waves it returns the boy; kept, it saves its bearer from drowning.
        outcomes:
          - {when: The caul is given to the waves, now: 'A boy walked out of the surf, and the ship has sailed with him. <mate> was left on the post, and drowned at the next tide.', effects: {kill: <mate>}}
          - {when: 'The prisoner is freed, charm and all', now: 'The post is bare. <mate> will dive to any depth for the party, at a price. The crew are hunting them all, and a boy''s voice calls from the surf.'}
  - name: Unlaunched ship
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {wright: person}
    seen: A finished ship stands on the stocks, grey with age, a hundred yards from the sea. <wright> is repainting the name.
    twists:
      - tone: wry
        cast: {r: resident}
        truth: <wright.first> swore that <r> of <r.home> should launch her, and then they quarrelled, years ago, over her name. Whoever gets the two of them onto this beach with a bottle may borrow the ship for a season.
        says: There's a whole ship <here.way> that's never been wet. You could have her for an apology, I reckon.
        fact: True. <wright> is waiting on an old quarrel.
        outcomes:
          - {when: She is launched, now: 'The stocks are empty. The ship lies offshore with a different name on each side, and is the party''s for a season. <wright> and <r> are arguing about the next.'}
          - {when: The quarrel is made worse, now: '<wright> has cut a door in the hull, and takes lodgers. The name is now something about <r>, and can be read from a mile out.'}
      - tone: wondrous
        cast: {d: dungeon}
        truth: The ship was built to a pattern that <wright.first> dreamed, for a sea that lies beyond this one, and gulls will not perch on her. She lacks only a rudder pin of metal that has never seen the sun. Any ten pounds of bronze from <d>, brought covered, will do. Then she slides down by herself and sails up the path of the moon. She will first set her helpers ashore on any coast that they name.
        secret: <wright.first> is afraid of the sea, and will not sail. Anyone who stays aboard may go on with her, and never returns.
        outcomes:
          - {when: 'The pin is fitted, and she sails', now: 'Two grooves run down the beach, and go on a little way across the water. <wright> sits by the empty stocks, and has begun to dream another pattern.'}
  - name: Quarantine beach
    tone: plain
    needs: [coast]
    never: [glacier]
    cast: {officer: person, g: group soldier}
    seen: Thirty passengers camp on the sand inside a rope, watched by <g>. <officer> passes bread in on a pole.
    twists:
      - tone: wry
        cast: {t: settlement}
        truth: Their thirty days start again whenever anyone sneezes, and <officer.first> sells them their food. It has been seven months. They offer <coins 130> to whoever brings a physician's certificate from <t>, or any paper that looks like one.
        secret: <officer.first> carries a pepper mill, and always stands upwind on the twenty-ninth day.
        says: There's a plague ship's people on the beach <here.way>. Shocking cases. They've been dying since last year.
        fact: False. They are well, and <officer> profits by keeping them.
        outcomes:
          - {when: A certificate is brought, now: 'The rope is coiled, and thirty grateful people have gone, several to useful positions in <t.name>. <officer> has a great deal of bread, and is watching for a sail.'}
          - {when: The pepper mill is exposed, now: '<officer> is inside the rope, alone. The passengers have stayed on in shifts to sell <officer.him> bread, and have kept the mill. The party may have a turn.'}
      - tone: grim
        cast: {r: resident}
        truth: The fever is real, and last night's count was one short. The missing man has a spotted neck and an introduction to <r> in <r.home>. Unless he is brought back, <officer.first> is under orders to burn the camp <due>, with the rest inside. Anyone who touches him must <save con> or sicken within a week.
        deadline: {days: 4, now: 'A square of the beach is burnt black. <officer> obeyed, and sits inside what is left of the rope. It made no difference to the fever.', news: 'There is spotted fever in <r.home>, brought by a man off a ship.'}
        outcomes:
          - {when: The man is brought back, now: 'Nineteen lived, and the rope is down. <officer> tends the graves of the rest, and will put a seal on any pass that the party need.'}
          - {when: The camp is allowed to escape, now: 'The rope lies trampled, and <officer> has been hanged for it. Most of the passengers lived, and bless the party. Some of those who sheltered them did not.', news: Fever has broken out in farms along the coast., effects: {kill: <officer>}}
  - name: Stilt village
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {elder: person}
    seen: Nine houses stand on piles out in the lake. The walkway has been taken up, and <elder> does business by basket and line.
    twists:
      - tone: grim
        cast: {l: lair}
        truth: The villagers took up the walkway for fear of <l>, and have not set foot on land for a year. Their barley stands ripe on the bank, and they have buried two infants in the lake for want of it. Reaping would take three days, under guard, and the crop will be spoilt <due>. <elder.first> has nothing to give but a dugout canoe.
        says: The lake people <here.way> have some sickness, and won't come ashore.
        fact: They are only starving, and afraid of <l>.
        deadline: {days: 12, now: 'The barley has rotted where it stood. Smoke rises from four of the nine houses, and <elder> lowers the basket with a living child in it, for anyone to take.'}
        outcomes:
          - {when: The barley is got in, now: 'The village smells of bread, and the walkway is still up. <elder> sends a boat for the party whenever they hail, and no enemy can reach them there.'}
          - {when: The lair is destroyed, now: 'The walkway is down, and the smallest children are learning to walk on ground. <elder> has given the party a place to build a tenth house.', effects: {clear: <l>}}
      - tone: wry
        cast: {t: settlement}
        truth: No writ runs on the water, and every household is wanted for debt in <t>. A bed costs <price 3> a night and is safe from the law. But the lake is dropping, and the end house will be on land <due>. Whoever moves it has a bed here for life.
        secret: Fresh spade marks show at the lake's edge. The creditors have hired a man to drain this bay.
        deadline: {days: 30, now: 'The end house stands on mud, stripped by bailiffs, who sit on its step watching the water recede from the next. <elder> has put the beds up to <price 10>.'}
        outcomes:
          - {when: The house is moved, now: 'The end house is now the furthest out, and one bed in it is the party''s, beyond any writ. <elder> is measuring the water under the next.'}
          - {when: The drain is stopped, now: 'The lake is back, and a little over. <elder> shelters the party from any law for nothing. The man with the spade was never paid, and has moved in.'}
  - name: Cormorant fisher
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {fisher: person}
    seen: Eight cormorants with rings round their necks line the side of a skiff. <fisher> is holding something up to the light.
    twists:
      - tone: wondrous
        cast: {a: age}
        truth: One bird has begun bringing up gold coins of <a>, from a drowned street fifty feet down where the lamps are still lit. <fisher.first> cannot swim, and offers half. Each dive recovers <coins 40>, up to six times, and the diver must <save con> or be hauled up with <damage 1d6>.
        says: There's a fisher on the lake <here.way> paying in old gold. Robbed a grave, I'd say.
        fact: One of <fisher>'s birds has found a drowned town.
        outcomes:
          - {when: The gold is brought up, now: '<fisher> has a new skiff, and has taken the rings off the birds. Far down, the lamps of <a> have gone out, all but one, which a drowned watchman carries through the streets, looking for the thieves.'}
          - {when: The street is left alone, now: '<fisher> drops each piece back, and the lamps burn brighter for it. On still nights the whole bay is lit from below, and no boat is ever lost there.'}
      - tone: wry
        cast: {r: resident}
        truth: <r> of <r.home> threw a ring into the lake in a temper, and now wants it back. The birds have found five rings so far, all thrown from the same rock. <fisher.first> needs someone to take them round tactfully.
        secret: All five are engraved with love from the same man, and the dates overlap.
        outcomes:
          - {when: 'The right ring is returned, and no more said', now: '<r> is engaged again. <fisher> has moored under the rock, finding it steadier work than fish, and has four rings to sell.'}
          - {when: All five owners are introduced, now: 'The five meet weekly at the rock, and are firm friends of the party. They have thrown in the man. <fisher> has been asked not to look for him.'}
  - name: Island prisoner
    tone: plain
    needs: [shore]
    never: [glacier]
    cast: {rower: person, lady: person she}
    seen: A one-roomed tower stands on a rock in the lake. <rower> is loading a boat with bread, candles and ink.
    twists:
      - tone: grim
        cast: {t: settlement, c: creature soldier}
        truth: <lady> was shut up there by her brother, who has her estate. She has written to <t.ruler> in <t> every week, and <rower.first> has hidden every letter under the floor of the boat. The rower, <c>, has been her gaoler for eight years, loves her, and will fight to keep things as they are.
        says: There's a madwoman kept in the tower on the lake, <here.way>, for her own good.
        fact: <lady> is sane. Her brother keeps her there.
        outcomes:
          - {when: Her letters are delivered, now: 'The tower holds her brother now. <lady> has her estate, and a room there for the party. <rower>, once her gaoler, leaves candles at her gate.', news: 'The madwoman of the lake was sane all along, and has her lands back.'}
          - {when: She is taken off by stealth, now: '<rower> still rows out daily, to an empty room. <lady> is in hiding, without a penny, and needs a way to reach <t.ruler> before her brother finds her.'}
      - tone: wry
        cast: {d: dungeon}
        truth: <lady> moved there to finish a history of <d>, and has been rescued four times. <rower.first> is paid to discourage heroes. She gives <coins 20> for each inscription copied from the place, and drops things on anyone who brings a rope.
        outcomes:
          - {when: Inscriptions are brought, now: '<lady> has reached the second volume, and the party are allowed to land. She will answer any question about <d.name>, at much greater length than is wanted.'}
          - {when: She is rescued again, now: '<lady> is back in the tower, having lost a week and a chapter. <rower> has a crossbow now, and the party appear in the history, as a cause of decline.'}
      - tone: wry
        truth: <lady> escaped three years ago. <rower.first> would hang for it, and so rows out daily, eats the bread and writes her letters home. Her mother is coming to visit <due>. <rower.he> needs someone who can look like a changed woman for an hour.
        secret: The mother's replies, kept in the boat, drop hints. She arranged the escape, and enjoys the letters.
        deadline: {days: 6, now: 'The mother has called, and <rower> received her in a wig. She stayed two hours, said nothing about it, and is coming every month. <rower.he> is near collapse.'}
        outcomes:
          - {when: The visit is got through, now: 'The mother found her daughter much improved. <rower> is safe, and will hide anyone in the tower for the party, bread included.'}
          - {when: The mother's part comes out, now: '<rower> now writes to the old lady under <rower.his> own name, and has a pension for it. <lady> sends word from abroad, and the tower is to let.'}
  - name: Reed cutters
    tone: plain
    needs: [shore]
    never: [glacier, tundra, mountains]
    cast: {cutter: person}
    seen: Lanes have been cut through lakeside reeds twice a man's height. <cutter> sits at the entrance, with balls of string for those who go in.
    twists:
      - tone: wry
        cast: {g: group bandit, t: settlement}
        truth: A tax assessor from <t> went in nine days ago, and the cutters keep changing the lanes. They leave him bread. His employer has sent <g> to burn the beds <due>. <cutter.first> wants someone to go in, rescue him, and ask a low assessment as the reward.
        says: The reeds <here.way> are haunted. You can hear something wailing about arrears.
        fact: It is a live tax assessor. <cutter>'s people are keeping him lost.
        deadline: {days: 3, now: 'The beds are black stubble. The assessor walked out singed, and has rated the place as cleared farmland. <cutter> has a great deal of string, and no living.'}
        outcomes:
          - {when: 'The assessor is rescued, on terms', now: 'The reeds are rated as open water. <cutter> will lose anyone in them for the party, and the assessor comes back on his holidays.'}
          - {when: The burners are lured in too, now: 'Several voices now wail in the reeds, and have formed a committee. <cutter> is finding the bread a strain, and would like a way to end it.'}
      - tone: grim
        cast: {l: lair raider}
        truth: At the centre, on rafts, are the children and old people of nine farms, hidden from <l>. Yesterday <cutter.first>'s own brother learned the way in, and has gone to sell it. He is lame, and could be overtaken. Otherwise the raiders come <due>, and fire the reeds.
        deadline: {days: 3, now: 'The reeds are ash, and charred rafts drift in the open. A few children lived by lying in the water. <cutter> has them, and means to kill the brother who sold them.', news: 'Raiders have burnt the reed beds, with people hiding in them.'}
        outcomes:
          - {when: The brother is stopped, now: 'The lanes have been recut, and the rafts are safe. <cutter> does not ask what was done, and will hide the party where nobody could find them.'}
          - {when: The rafts are moved in time, now: 'The raiders burnt empty reeds, and crippled their informer for it. <cutter>, whose brother he is, feeds him in secret. The nine farms owe the party their children.'}

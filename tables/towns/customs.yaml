watches:
  - id: there-none-shout
    tone: plain
    needs: [hamlet]
    text: There is none. A shout brings 2d4 townspeople with forks and a dog, in 1d4 rounds. They follow as far as the last field.
  - id: each-house-takes
    tone: plain
    needs: [hamlet]
    text: "Each house takes a night in turn, with a horn: one townsperson, often asleep. The horn brings 2d4 more in 1d6 rounds."
  - id: dogs-run-loose
    tone: plain
    needs: [hamlet]
    text: Three dogs run loose after dark. Their noise brings a ruffian and 1d6 townspeople in 1d4 rounds.
  - id: old-soldier-watchman
    tone: plain
    needs: [hamlet]
    text: One old soldier (a watchman) sleeps badly and walks about. His whistle brings 2d4 townspeople in 1d6 rounds.
  - id: sergeant-four-watchmen
    tone: plain
    needs: [village]
    text: A sergeant and four watchmen, who all have other trades. Two walk round at dusk and midnight. A shout brings them in 2d4 rounds, and 2d6 townspeople after.
  - id: six-watchmen-chosen
    tone: plain
    needs: [village]
    text: Six watchmen, chosen yearly by lot, under a sergeant. A pair stands where the road comes in. They reach any outcry in 2d4 rounds.
  - id: sergeant-grown-children
    tone: plain
    needs: [village]
    text: A sergeant with three grown children (watchmen) and a dog. They come in 1d6 rounds by day and 2d6 by night, and track until dawn.
  - id: every-tenth-householder
    tone: plain
    needs: [village]
    text: Every tenth householder is a watchman, eight in all, with a sergeant. An iron hoop is beaten to call them, and 1d4+1 come in 2d4 rounds.
  - id: twenty-watchmen-sergeants
    tone: plain
    needs: [town]
    text: Twenty watchmen and two sergeants. Patrols of four pass any door once an hour, and reach an outcry in 1d6 rounds. Four more come every turn.
  - id: sixteen-watchmen-under
    tone: plain
    needs: [town]
    text: Sixteen watchmen under a sergeant, in pairs, each with a dog. A pair comes in 1d4 rounds, and whistles up the rest within a turn. The roads are stopped until noon.
  - id: dozen-watchmen-sergeants
    tone: plain
    needs: [town]
    text: Two dozen watchmen and three sergeants, paid by the arrest. Three come in 1d6 rounds, and <price 10> each persuades them that it was someone else.
  - id: ninety-watchmen-sergeant
    tone: plain
    needs: [city]
    text: Ninety watchmen, with a sergeant to each ward. Six come in 1d4 rounds and six more every turn. Chains are put across the streets after an alarm.
  - id: hundred-watchmen-ten
    tone: plain
    needs: [city]
    text: A hundred watchmen and ten sergeants, who signal from the roofs with lamps. Four come in 1d6 rounds, and four more are waiting at the far end of the street.

laws:
  - id: night-locked-each
    tone: plain
    brawlers: A night locked up, and <price 5> each for breakages.
    thieves: Pay back double, or work it off at a coin a day.
    killers: Hanged, after a hearing before <town.ruler>. Two householders' oaths prove self-defence.
  - id: both-sides-pay
    tone: plain
    brawlers: Both sides pay <price 10>, whoever began it.
    thieves: A day in the stocks in <square>, and the goods returned. A second time, put out for good.
    killers: Pay the kin <price 500>, or be handed to them.
  - id: weapons-held-week
    tone: plain
    brawlers: Weapons are held for a week, and cost <price 5> to redeem.
    thieves: Everything that they carry is laid out, and the victim takes what seems fair.
    killers: "Outlawed: a day's start, and then <coins 100> to whoever brings them back."
  - id: set-dig-common
    tone: plain
    brawlers: Set to dig the common ditch together for three days, or pay <price 15>.
    thieves: Serve the victim for a month, sleeping in the house.
    killers: Tried by twelve neighbours. <check cha> gets banishment; otherwise the rope.
  - id: made-finish-staves
    tone: plain
    brawlers: Made to finish it in <square>, with staves, before everyone. The loser pays <price 5>.
    thieves: Fined three times the worth, of which a third goes to whoever told.
    killers: May fight the dead one's champion (a sergeant), or hang.
  - id: host-fined-turns
    tone: plain
    brawlers: Their host is fined <price 10>, and turns them out.
    thieves: Their companions are held until the worth is paid twice over.
    killers: Walled in a cell until the kin agree a price, seldom under <price 300>.
  - id: ducked-times-sent
    tone: plain
    brawlers: Ducked three times and sent to bed. Drawing a blade makes it <price 50>.
    thieves: Walked round every door with the thing hung from the neck. No one sells to them for a month.
    killers: Take on the dead one's debts, work and dependants for seven years, or hang.
  - id: bound-over-returned
    tone: plain
    brawlers: Bound over in <price 30>, returned after a quiet month.
    thieves: Twenty strokes (<damage 1d6>), or <price 5> for each one spared.
    killers: Held for a judge who comes in 2d6 weeks. Bail is <price 400>.
  - id: buy-drink-everyone
    tone: plain
    brawlers: Buy a drink for everyone who saw it, about <price 8>.
    thieves: If it is back by the next dawn, no questions. After that, four times the worth.
    killers: Safe while they stay on the ground of <god>. One step off it, anyone may kill them.
  - id: cells-until-someone
    tone: plain
    needs: [large]
    brawlers: The cells until someone pays <price 20>. The gaoler charges <price 1> a night besides.
    thieves: Under <price 50> in worth, the pillory; over it, a year at the treadwheel. An advocate, at <price 60>, halves either.
    killers: Beheaded. A pardon can be had through <town.ruler> for <price 1000>, or a service.
  - id: thrown-off-landing
    tone: plain
    where: [river, coast, shore]
    brawlers: Thrown off the landing, in whatever they are wearing.
    thieves: Bail and row for the victim until it is paid, at two coins a day.
    killers: Set adrift with no oar. Whoever comes ashore alive is quit of it.
  - id: cut-cord-firewood
    tone: plain
    climates: [cold]
    brawlers: "Cut a cord of firewood each: two days, or <price 10>."
    thieves: Forfeit their furs and boots. Stealing fuel or food counts as killing.
    killers: No door may be opened to them, here or in any place that hears of it.
  - id: draw-water-whole
    tone: plain
    climates: [arid]
    brawlers: Draw water for the whole street for a day, or pay <price 10>.
    thieves: Pay fourfold. For water or a beast, they are staked out from dawn to dusk (<damage 2d6>).
    killers: Walked a day into the waste and left with one cup.
  - id: tied-wrist-wrist
    tone: plain
    climates: [tropical]
    brawlers: Tied wrist to wrist with the other party for two days.
    thieves: Hands dyed blue, which lasts a season. Every price is doubled for blue hands.
    killers: Give the kin a life's work or <price 400>, and sit with the body until it is bones.
  - id: hand-struck-first
    tone: grim
    brawlers: "The hand that struck first is broken: <attack -2> for a month. <price 40> makes it the other hand."
    thieves: Branded on the cheek, and hanged if already branded.
    killers: Buried under the one they killed.
  - id: flogged-strangers-always
    tone: grim
    brawlers: Flogged (<damage 1d6>). Strangers are always found to have begun it.
    thieves: An ear for the first time. The accuser gets a tenth of their goods, and accusations are common.
    killers: Hanged the same day. If they have fled, a companion will do.
  - id: nights-pit-grating
    tone: grim
    brawlers: Three nights in a pit with a grating, unfed.
    thieves: Sold for a year to whoever bids; friends may bid, from <price 80>.
    killers: Given to the dead one's family, in a barn, until morning.
  - id: fined-those-cannot
    tone: grim
    brawlers: Fined <price 25>. Those who cannot pay lose their boots and cloak.
    thieves: Carry a hot iron nine paces (<damage 1d4>), then <save con>. If it festers they are guilty, and lose the hand.
    killers: Caged at the roadside. Feeding them is theft.
  - id: put-outside-dusk
    tone: grim
    brawlers: Put outside at dusk, unarmed, until dawn.
    thieves: A finger for each ten coins' worth, or <price 30> a finger.
    killers: Made the hangman. The last one is then free to go, and is waiting eagerly.
  - id: nothing-done-injured
    tone: grim
    brawlers: Nothing is done. The injured party's cousins (1d6 ruffians) see to it later.
    thieves: Whoever catches them may do as they like until sunrise.
    killers: The killer's name is cut on a post, and one from every house swears to the death. They have never missed.
  - id: stand-night-irons
    tone: grim
    brawlers: Stand a night in irons in <square>, where anyone may settle a score.
    thieves: Everything that they own is burnt before them.
    killers: Drowned in a barrel, by all the householders with a hand on the lid.
  - id: made-drink-cup
    tone: wondrous
    brawlers: Made to drink from one cup. For a month each feels any blow that the other takes.
    thieves: Put a hand in the mouth of a stone head and deny it. A liar must <save wis> or be held there for three days.
    killers: The dead one is asked, at the graveside, and names the penalty. It is often an errand.
  - id: voices-taken-kept
    tone: wondrous
    brawlers: Their voices are taken and kept in a jar for three days, or until <price 20> is paid.
    thieves: Their shadow is nailed to the victim's door until double is repaid. They cannot go more than a mile from it.
    killers: Their name is taken from them. Nobody, friends included, remembers them for more than a day.
  - id: plant-tree-each
    tone: wondrous
    brawlers: Plant a tree each, and stay until it has been watered three dawns.
    thieves: A flock of starlings follows them, crying the name of the thing, until it is returned.
    killers: Led to a door in the hillside and put through. One in six comes out, years later, gentle.
  - id: sit-back-back
    tone: wondrous
    brawlers: Sit back to back before <god> until both have wept. It seldom takes past midnight.
    thieves: The thing is declared a gift, and doubles its weight daily until given back with <price 20>.
    killers: Dream the dead one's life each night, and recover nothing by sleep, until the kin forgive them.
  - id: rain-falls-them
    tone: wondrous
    brawlers: Rain falls on them, and only them, for a week. An offering of <price 15> stops it.
    thieves: Bees are let into the room, and settle on the guilty, who pay threefold. They have never been wrong.
    killers: Stand in the field of standing stones overnight. In the morning there is one more.
  - id: fined-blow-landed
    tone: wry
    brawlers: Fined <price 5> a blow landed and <price 10> a blow missed, for the danger to the public.
    thieves: Must keep the thing, and carry it everywhere for a year, and pay for it. The last man stole an anvil.
    killers: Hanged, after a dinner in their honour at which they must reply to the toast.
  - id: must-hold-hands
    tone: wry
    brawlers: Must hold hands in <square> from dawn to noon. Most offer <price 30> to be flogged instead.
    thieves: Made to guard the thing that they stole, unpaid, as knowing its weaknesses.
    killers: Must take the dead one's place in all respects, including the marriage.
  - id: lectured-oldest-inhabitant
    tone: wry
    brawlers: Lectured by the oldest inhabitant until she is tired. <save con> or lose the next day too.
    thieves: Fined twice the worth, and then taxed on the theft as income.
    killers: The weapon is tried and hanged. Its owner pays costs, which come to <price 600>.
  - id: enrolled-watch-week
    tone: wry
    brawlers: Enrolled in the watch for a week, as showing aptitude.
    thieves: Everyone in the place may take one thing from them. There is a queue.
    killers: Banished to the far side of the street for life. It is enforced with crossbows.

gods:
  - id: doorkeeper
    tone: plain
    name: the Doorkeeper
    text: God of thresholds, guests and safe returns, shown as a stooped figure with a lamp. Worshippers touch the lintel going out, and say when they will be back.
    asks: Turn nobody from your fire after dark.
    gives: For an offering of <price 25>, one door that you shut will hold for a turn against anything.
  - id: mother-barley
    tone: plain
    name: Mother Barley
    text: Goddess of sowing, bread and burial, who is cut down every year and bears no grudge. Her priests work in the fields, and are paid in sheaves.
    asks: Waste no food, and leave the last of any harvest standing.
    gives: For <price 20>, a loaf that feeds four for a week and does not spoil.
  - id: orrun-smith
    tone: plain
    name: Orrun the Smith
    text: Lame god of all who make things. His altars are anvils, and prayer is three blows and a silence.
    asks: Mend what you break, even an enemy's.
    gives: For <price 40>, one weapon or tool will not break or be dropped until it has been used in earnest once.
  - id: sisters
    tone: plain
    name: the Two Sisters
    text: Luck and Thrift, carved back to back, who have not spoken since the world began. Every household favours one and is careful to greet both.
    asks: Give the first coin of any windfall away, and save the second.
    gives: For <price 50>, roll any one die again, and keep the second result.
  - id: hethe-roads
    tone: plain
    name: Hethe of the Roads
    text: Patron of carriers, pedlars and the lost, shown as a pair of worn shoes. Her shrines are heaps of stones that travellers add to.
    asks: Give true directions to anyone who asks.
    gives: For <price 15>, the next forced march costs nothing.
  - id: even-hand
    tone: plain
    name: the Even Hand
    text: God of weights, oaths and boundaries, who has no image but a level beam. Bargains are struck beneath it, with the sleeves rolled.
    asks: Keep your word to the letter, and give full measure.
    gives: "For <price 30>, an oath sworn before the priest binds both sides: the breaker has <term disadvantage> on all saves for a month."
  - id: saint-audrin
    tone: plain
    name: Saint Audrin
    text: A midwife who once went down to fetch back a mother, and did. Her people tie a red thread on the wrist of anyone in danger.
    asks: Never leave the wounded behind.
    gives: For <price 60>, a thread that gives <term advantage> on the next save that your life hangs on, and then snaps.
  - id: old-herd
    tone: plain
    name: the Old Herd
    text: Horned god of beasts, tame and wild, who counts them every night. Hunters and butchers ask his pardon by name.
    asks: Kill cleanly, and nothing with young.
    gives: For <price 20>, the next beast that you meet will not attack first.
  - id: tamar-hearth-warden
    tone: plain
    name: Tamar Hearth-Warden
    text: Goddess of the kept fire. Every hearth of her people was lit from another, and they can recite the descent for twenty generations.
    asks: Give a light to anyone who asks, and never put out another's.
    gives: For <price 15>, a coal in a pot that stays alive for a week, under water if need be.
  - id: captain
    tone: plain
    name: the Captain
    text: A soldier who held a bridge, and was made a god by those who got across. Watchmen and frightened people leave him a boot nail.
    asks: Be last out.
    gives: For <price 40>, your hirelings will not flee from the next fight while you stand.
  - id: returning-sun
    tone: plain
    climates: [cold]
    name: the Returning Sun
    text: Worshipped as a child who is sent away each winter and must be coaxed home. Her people keep a place laid, and speak well of her in the dark.
    asks: Show a light in your window or camp all night.
    gives: For <price 25>, you take no harm from cold for three days.
  - id: lady-beneath
    tone: plain
    climates: [arid]
    name: the Lady Beneath
    text: Goddess of the water under the ground. Her priests go barefoot to feel for her, and speak low near wells.
    asks: Refuse water to nobody, and never foul it.
    gives: For <price 25>, a forked twig that dips once, towards the nearest sweet water.
  - id: old-thunder-leaves
    tone: plain
    climates: [tropical]
    name: Old Thunder-in-the-Leaves
    text: God of rain, rot and new growth, whose wooden images are left to be eaten and carved afresh each year.
    asks: Plant something wherever you have killed.
    gives: For <price 25>, you are proof against fever for a month.
  - id: creditor
    tone: grim
    name: the Creditor
    text: God who lent everyone their breath. His priests wear grey, attend every birth, and say only the words "For now".
    asks: Pay what you owe, and do not bargain for the dying.
    gives: For <price 100>, the next blow that would kill you leaves you at 1 <term hp>. Someone in this settlement dies that night.
  - id: hungry-child
    tone: grim
    name: the Hungry Child
    text: What was left of a famine, given a shrine to keep it in one place. It is fed before anyone else eats, and is never thanked.
    asks: Go without food one day in seven.
    gives: For <price 20>, you need no food for a week, and take no pleasure in any for a month.
  - id: vorrow-unsleeping
    tone: grim
    name: Vorrow the Unsleeping
    text: A god with the eyelids cut away, who watches so that something worse will not come. The devout sit up with him in turns.
    asks: Always set a watch, and stand yours.
    gives: For <price 30>, you cannot be surprised for three days, nor recover anything by sleep.
  - id: our-lady-unreturned
    tone: grim
    name: Our Lady of the Unreturned
    text: Goddess of those whose bodies were not found. Her walls are hung with their spare clothes.
    asks: Bring back the dead, or something of theirs, whoever they were.
    gives: For <price 20>, she tells whether one named person is alive, and whether they would wish to be.
  - id: flayed-ox
    tone: grim
    name: the Flayed Ox
    text: God of those who are used up by work. He is shown still pulling. Servants and debtors meet before him at night, and masters do not go in.
    asks: Strike no servant or beast, and carry your own load.
    gives: For <price 25>, bear any load for a day as if it were nothing, then take <damage 1d6>.
  - id: quiet
    tone: grim
    name: the Quiet One
    text: The god who comes when nothing else will. Her priests carry a small pillow, and are sent for by night.
    asks: Finish what is suffering, if it asks.
    gives: For <price 30>, a corpse that you name will never rise or be made to speak.
  - id: karsk-avenger
    tone: grim
    name: Karsk the Avenger
    text: God of those whom the law failed. Names are scratched on lead and nailed to his post, which is now more lead than wood.
    asks: Forgive nothing that has not been paid for.
    gives: For <price 50>, <attack +2> against one named enemy, from whom you can then never flee.
  - id: sleeper-under-hills
    tone: wondrous
    name: the Sleeper Under the Hills
    text: The land is a god lying on her side, and one day she will turn over. Her people walk softly, and put an ear to the ground to pray.
    asks: Dig no deeper than you must, and fill it in after.
    gives: For <price 30>, lie on bare earth for a turn and feel every hollow within sixty feet.
  - id: heron-waits
    tone: wondrous
    name: the Heron Who Waits
    text: A god who stood in the first water and has not yet struck. All that exists is the ripples settling. The priests can keep still for days.
    asks: Never strike the first blow.
    gives: For <price 40>, while you stand still for up to a turn, nothing notices you.
  - id: ilm-nine-lamps
    tone: wondrous
    name: Ilm of the Nine Lamps
    text: A goddess who walks across the night lighting the stars, and has been seen to pause. Her people sleep on their roofs, and know her route.
    asks: Leave a light burning in any dark place that you quit.
    gives: For <price 30>, a lamp that burns for a night and a day, and that no wind or hand can put out.
  - id: unborn-king
    tone: wondrous
    name: the Unborn King
    text: A god who has not happened yet. His ruins are slowly assembling, and his relics are newer every year.
    asks: Make one thing each year that you will not live to see finished.
    gives: "For <price 50>, remember one thing from the next hour: ask what lies behind a door, and be told."
  - id: great-doe
    tone: wondrous
    name: the Great Doe
    text: She passes through the world once in an age, and forests are her footprints. Her worshippers do not suppose that she knows of them.
    asks: Fell no living tree.
    gives: For <price 25>, thorn and thicket part for you and your company for a day.
  - id: choir
    tone: wondrous
    name: the Choir
    text: Some hundreds of gods too small to have names, who live in the air like midges and can be heard on still evenings. Each looks after one thing, such as hinges.
    asks: Thank whatever works.
    gives: For <price 20>, one small mechanism that you name sticks, or gives, at the moment you ask.
  - id: essa-went
    tone: wondrous
    name: Essa Who Went Out
    text: A girl who walked to the edge of the world, and is holding it. The horizon is her arms. Her people face outward to pray.
    asks: Once a year, go somewhere that you have never been.
    gives: For <price 20>, you know the way home, from anywhere, for a month.
  - id: saint-obb-adequate
    tone: wry
    name: Saint Obb the Adequate
    text: Patron of things that will do. His miracles include a partial recovery and a fairly calm sea. He is widely loved.
    asks: Do not make a fuss.
    gives: For <price 20>, one failed roll becomes the barest possible success, with nothing to be proud of.
  - id: absent-landlord
    tone: wry
    name: the Absent Landlord
    text: Made the world and let it. His priests collect on his behalf, and pass on complaints about the damp.
    asks: Leave things as you found them.
    gives: For <price 30>, a notice to quit, which one undead thing must <save wis> or obey.
  - id: great-aunt-merrow
    tone: wry
    name: Great Aunt Merrow
    text: A goddess who is not angry, only surprised. Her image has one eyebrow raised, and is turned to the wall during festivals.
    asks: Wear something warm, and write home.
    gives: For <price 15>, you turn out to have packed one ordinary thing that you had not.
  - id: pell-lesser
    tone: wry
    name: Pell the Lesser
    text: God of second attempts. There was a Pell the Greater, who did not work out.
    asks: Let anyone try again, once.
    gives: For <price 25>, a second try at a lock, a leap or a first impression.

import { setOf } from "../item-words";

/**
 * The words around goods, by what they do. A phrase may have several cues, and `_` is a space. Apostrophes are left
 * out. Any other word is taken for part of a name, so a word that is missing here costs a question and no more.
 */
export const ENGLISH = {
  // Inside a mention of goods
  the: "the that this those these your my our his her their both",
  a: "a an another",
  of: "of worth_of",
  in: "in",
  for: "for to_fit to_suit",
  with: "with w w/ c/w including incl",
  and: "and n & + plus also as_well_as along_with together_with",
  or: "or",
  about: `about around approx approximately roughly maybe ~ like just only say at_least total more extra
    additional ref full whole definitely exactly`,
  qty: "qty qnty quantity quanity quantities in_quantities in_qtys how_many order_qty order_quantity qty_required",
  required: "required needed reqd",
  label: `stock_no stock_number part part_no part_number p/n pn item_no item_number cat_no catalog_no our_part
    sku mpn mfr_no material_no stores_no commodity mfr_p/n mfr_part model_no`,
  vague: `some a_few few several lots_of a_lot_of a_handful handful a_bunch bunch a_ton a_pile a_load a_mess
    an_assortment enough as_needed as_required tba tbc tbd a_couple_hundred a_couple_dozen`,

  // What links one mention to another
  same: `same ditto likewise as_above to_match matching to_go_with to_go_with_them for_them for_those for_it
    for_these the_like same_size same_sizes same_thing same_deal same_again same_two same_three same_four
    same_both repeat again that_size this_size same_number same_amount same_count same_counts
    same_quantity same_length same_style same_kind same_diameter as_many that_many to_go_with_it for_em
    to_fit_them that_much as_much an_equal_number equal_number like_that same_numbers same_lengths
    like_the_first like_the_last like_the_above`,
  group: `same_two same_three same_four same_sizes same_both both those these all_of_them all_three all_four
    colors colours sizes each_of_those of_each_of_those whole_list that_list same_counts everything
    the_whole_list that_whole_list same_list repeat same_numbers same_lengths`,
  each: "each apiece of_each a_piece each_of_those of_each_of_those",
  per: `per for_each for_every on_each with_each to_each for_each_one for_each_of_them in_each in_every
    for_each_of_the as_many_as same_count_as same_number_as same_quantity_as to_match_the same_as_the
    under_each on_every to_match_the_number_of`,
  it: `it them em that those these they theyre its thats ones that_one this_one take_those_off take_them_off
    take_that_off take_it_off`,
  alternate: `alternatively otherwise or_else if_not failing_that if_you_dont_have if_you_are_out if_youre_out if_out_of_stock if_unavailable
    if_not_available if_not_in_stock alternate alternative alt as_an_option`,

  // Whether goods are asked for
  ask: `quote quotation rfq need needs needed needing want wants wanted require requires order reorder send
    ship price prices price_breaks pricing cost get take buy purchase looking_for after_a gimme give_me id_like
    wed_like would_like will_take could_use can_you_do do_you_have do_you_stock do_you_carry you_got u_got
    got_any have_you_got how_much out_of low_on short short_on include figure grab pick_up put_in throw
    throw_in add number_on numbers_on supply_us supply_me can_i_have can_we_have let_me_have set_aside
    availability bring restock hook_me_up_with looking_at shoot_me getting_for whatcha love do_with
    works_out_to comes_to comes_out_to that_means settled_on thinking show put wanting need_quoted
    want_quoted call_it come_up_with asking_for need_replacing needs_replacing which_means put_down
    im_after were_after am_after are_after are_out_of is_out_of`,
  have: `already we_have i_have we_still_have i_still_have still_got still_have we_got i_got ive_got weve_got
    have_plenty plenty_of had has_plenty you_sent you_shipped you_sold sent sold shipped supplied quoted
    bought ordered received returned paid found installed used_up on_hand last_time last_order last_year
    last_month last_spring last_summer last_fall last_winter previous prior invoice good_on fine_on set_on
    all_set if_you_have came_in arrived worked left_over leftover stocked well_stocked have_our_own
    have_my_own already_own showed_up billed retiring replacing existing dont_need_any sitting_on donated
    go_through went_through thanks_for thank_you_for thanks_again_for`,

  // Changes
  correction: `actually sorry oops wait hang_on hold_on correction my_mistake my_bad typo i_meant meant
    on_second_thought scratch_that strike_that update edit ugh whoops hm hmm no_wait wrong backwards
    mistake misread miscounted recounted i_mean hold_up hold_it turns_out`,
  drop: `drop remove delete kill lose skip scratch strike cancel cut nix axe ditch omit pull scrap forget
    forget_about take_off take_out leave_off leave_out get_rid_of cross_off hold_off hold_off_on
    never_mind nevermind disregard ignore dont_need dont_want doesnt_need doesnt_want do_not_need
    does_not_need wont_need wont_be_needing will_not_need not_needed no_need_for no_need dont_bother
    dont_quote do_without no_more comes_off come_off can_go goes_away off zero_out pass_on yank dump
    take_those_off take_them_off take_that_off take_it_off dont_bother_with designed_out is_out are_out
    no_longer_need no_longer_needed no_longer_required no_longer_want no_longer_needs`,
  add: "add tack_on throw_in throw throw_on toss_in toss put_on include also plus as_well too forgot in_addition stick",
  more: "more extra additional another",
  fewer: "fewer less",
  by: "by",
  up: "bump increase raise up",
  down: "reduce lower decrease cut drop knock trim down back_down",
  set: `make change update set adjust correct should_be s/b sb needs_to_be need_to_be has_to_be have_to_be
    must_be got_to_be gotta_be go_to goes_to go_with only is_now are_now meant go bring will_do is_enough
    is_plenty will_be_enough fix ought_to_be should_have_been count_is quantity_is`,
  swap: "switch swap replace substitute sub instead upgrade downgrade upsize downsize flip redo",
  is: "is are its theyre thats will_be itll_be becomes now should_read",
  to: "to into -> → be as",
  not: "not instead_of rather_than in_place_of in_lieu_of",
  old: "from was were",
  keep: `keep leave stay stays unchanged fine good ok okay right as_is alone no_change no_changes still
    correct_as stands stand dont_change dont_touch dont_drop dont_remove do_not_change do_not_remove
    as_before as_they_were as_they_are unaffected approved cant_move firm dont_discount full_price
    doesnt_change keeping as_quoted as_written`,
  double: "double twice doubled doubling",
  triple: "triple tripled",
  halve: "halve half halved in_half by_half",
  all: `all everything every whole entire across_the_board whole_thing whole_quote whole_order whole_job
    the_lot the_quote the_order all_lines all_items overall both each anything any all_three all_four
    it_all`,
  rest: "rest else everything_else the_rest the_others",
  except:
    "except but_not other_than excluding apart_from besides not_on except_for minus all_but everything_but",
  line: "line lines item row",
  price: "at @ price priced sell charge match",
  discount: "discount off",
  freight: `freight shipping delivery carriage postage trucking haul courier ups fedex flatbed ship_it deliver_it
    ltl hot_shot`,
  free: "free zero waive eat no_charge n/c on_us comp prepaid",
  note: "note notes tell_them tell_him tell_her mention let_them_know let_him_know let_her_know comment remark",
  /** Work that the desk does not do, or that an instruction may not. */
  other: `schedule book call email e-mail text phone issue refund credit approve track print fax remind
    cancel_the_quote cancel_the_order margin markup mark_up tax terms send_it send_the_quote sharpen round
    do_better better_price`,
  if: "if unless depending in_case",
  but: "but so then because since cause though although while when",

  // Everything else that people say
  talk: `i im ill ive id we were well weve wed you u youre youll youve ur he hes she shes him me us theyll
    theyve who whos what whats where wheres which why how many there theres here heres is are am been
    being isnt arent wasnt werent do does did dont doesnt didnt has have having hasnt havent can could
    would will shall should may might must cant cannot wont wouldnt couldnt lets let on out over under
    down up onto after before during until till through thru between against without within than no yes
    yeah yep nope now today tomorrow tonight yesterday again ever never always soon later early asap
    urgent urgently very really rather pretty quite much most any anything something nothing someone
    somebody everybody everyone anyone other others own such even yet almost probably please pls plz
    kindly thanks thank thx tks ty cheers regards sincerely warmly best appreciate appreciated hi hello
    hey yo dear greetings morning afternoon evening oh ah anyway btw fyi lmk ps p.s ok_so sir maam guys
    folks team bud buddy man boss go goes going gonna gone went got getting give gives gave come comes
    coming came see seeing look looks looked looking know knew think thinks thought say says said tell
    told ask asked asking talk talked called hope hoping wondering wonder try trying work_up putting use
    uses using used made making doing done keeps seems turns turned measured checked counted recounted
    decided changed sounds confirm advise provide reply respond resend revise revised requote reading
    following below above attached list myself themselves itself possible available stock in_stock
    lead_time ready sure great fast quick quickly next last first week weeks month months year years day
    days hour hours minutes time times monday tuesday wednesday thursday friday saturday sunday job jobs
    site sites project customer client owner shop copies items things stuff request inquiry enquiry
    estimate bid counts number numbers amount amounts or_equal or_equivalent or_equiv or_similar
    or_approved_equal ought means mean mine ours yours theirs cover covers works turn shut figured finally
    picked settled plan plans starts start starting wonders minute sec second chance hand favor favour
    photo picture pic call guy lady friend house home building room rooms kitchen office school crew
    foreman engineer architect inspector contractor supplier suppliers vendor orders ticket po account
    drawing drawings print spec page thing way sort lot rn txt gm lol whatever whichever somewhere
    sometime anywhere elsewhere along back away either neither enough plenty hw thats_all damage holler
    tells sees takes gets ran runs running hang hung feed reach join we_have_to i_have_to have_to has_to
    had_to stand-alone once regardless one_more_thing one_last_thing one_more_change one_last_change
    wanting needing better sign_off after_all somewhere_else bro er um drop_ship drop_off drop_by
    drop_them_off drop_it_off thanks_again make_sure double_check`,
};
export type Cue = keyof typeof ENGLISH;

/** These count only in a message that is written in their language: "die" and "y" name goods in English. */
export const OTHER_LANGUAGES: Record<"german" | "french" | "spanish", Partial<Record<Cue, string>>> = {
  german: {
    the: "der die das den dem des ihre ihren unsere unserer unser diese",
    of: "von vom",
    for: "fur",
    with: "mit",
    and: "und sowie ausserdem dazu zusatzlich auch noch",
    or: "oder",
    about: "ca circa etwa je jeweils",
    halve: "halbes halbe",
    each: "je jeweils",
    qty: "menge anzahl",
    label: "artikel artikelnummer art art-nr art.-nr artikel-nr nr typ",
    vague: "einige ein_paar mehrere",
    ask: "brauchen brauche benotigen benotige angebot anbieten bestellen preis preise anfrage mochten hatten",
    drop: "streichen stornieren entfallt ohne",
    correction: "korrektur halt doch entschuldigung",
    same: "ebenso_viele genauso_viele dasselbe",
    not: "statt anstatt nicht",
    talk: `sehr geehrte geehrter damen herren herr frau guten tag morgen hallo bitte bitten danke dank vielen freundlichen grussen grusse gruss wir ich sie uns mir ihnen
      ist sind zu zum zur uber bis auf an im am bei es gern gerne konnen konnten senden schicken machen unterbreiten folgende folgenden positionen liefertermin lieferung`,
  },
  french: {
    the: "le la les vos votre nos notre ces cette ce",
    of: "de du des d",
    for: "pour",
    with: "avec",
    and: "et ainsi_que aussi egalement",
    or: "ou",
    about: "environ",
    halve: "demi demie",
    each: "chacun chacune de_chaque",
    qty: "qte quantite",
    label: "ref reference code article",
    vague: "quelques plusieurs",
    ask: "besoin devis soumission prix chiffrer commander faut faudrait voudrais voudrions offre",
    drop: "annuler annulez retirer retirez supprimer pas_besoin",
    correction: "pardon plutot",
    same: "autant idem pareil",
    not: "au_lieu_de pas",
    talk: `bonjour bonsoir salut madame monsieur merci cordialement salutations svp sil plait je jai nous vous me il est sont avons aurais aurions pouvez pourriez pourriez-vous
      pouvez-vous faire envoyer au aux sur dans en que qui suivantes suivants references avance davance livraison`,
  },
  spanish: {
    the: "el la los las su sus mi mis estos estas nuestro nuestra",
    of: "de del",
    for: "para",
    with: "con",
    and: "y e tambien ademas mas",
    or: "o",
    about: "aprox unos unas",
    halve: "media medio",
    each: "de_cada cada_uno cada_una",
    qty: "cantidad cant",
    label: "ref codigo clave parte modelo articulo",
    vague: "algunos algunas varios varias",
    ask: "necesito necesitamos ocupo ocupamos quiero queremos cotizar cotizacion cotizame precio precios presupuesto mandame",
    drop: "quita quitar quite cancela cancelar",
    correction: "perdon mejor correccion",
    set: "que_sean",
    same: "lo_mismo igual",
    not: "en_vez_de en_lugar_de",
    talk: `hola buenos buenas dias tardes estimados estimado senores gracias saludos favor por porfa porfavor me nos le les se lo es son que al en puede pueden podria podrian
      cuanto deja tal paso rato enviar amigo jefe siguiente siguientes entrega`,
  },
};
export type Language = keyof typeof OTHER_LANGUAGES;

/** A number after one of these describes something: "grade 5", "job 4471". */
export const NUMBERED = setOf(`
  size sz grade gr class cl type series model no number sku code rev din iso ansi astm sae sch schedule awg nema dn ip m length width dia diameter bore od id
  thread pitch shade level po suite moq van truck unit units building bldg floor dock lot lots phase room bay plant route gate apt addendum ticket
`);

import { openDesk } from "./desk";

/** A small catalog whose figures the desk's tests can work out by hand. Costs are odd, so a leak is easy to spot. */
const SHOP_CATALOG = `sku,name,manufacturer,mpn,unit,cost,price,on_hand,price_breaks,packs,order_multiple
PULLEY,"Cast pulley, 100 mm",Norvik,NP-100,each,3.917,10.00,1000,2:9.00|3:8.00,,
CLAMP,"Hose clamp, 25 mm",Norvik,NC-25,each,0.413,1.00,5000,10:0.95,box:10,
FUSE,"Cartridge fuse, 10 A",Norvik,NF-10,each,4.219,9.00,500,,box:10@85.00,
SHIM,"Brass shim, 0.1 mm",Norvik,NS-01,each,0.0061,0.0154,100000,,,25
HUB,"Coupling hub, 1 in bore",Norvik,NH-95,each,21.377,47.833,100000,,,
MOTOR,"Gear motor, 90 W",Norvik,NM-90,each,81.53,160.00,5,,,
PUMP,"Drum pump, manual",Norvik,ND-1,each,80.00,100.00,1,,,
GLOVE-L,"Leather work glove, large",Norvik,NG-L,pair,2.113,5.00,400,,dozen:12,
GLOVE-M,"Leather work glove, medium",Norvik,NG-M,pair,2.113,5.00,400,,dozen:12,
CHAIN,"Roller chain, no. 40",Norvik,NR-40,ft,1.319,3.10,900,,,
CRATE,"Timber crate, made to order",Norvik,NT-1,each,,,50,,,
`;

export const openShop = (options = {}) => openDesk({ catalog: SHOP_CATALOG, ...options });

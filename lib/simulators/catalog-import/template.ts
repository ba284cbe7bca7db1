/** Our own columns, with an example of each. Only `sku` and `name` are required. */
export const TEMPLATE = `sku,name,description,manufacturer,mpn,unit,cost,price,on_hand,price_breaks,packs,order_multiple,vendor
CB-M10X50,"Carriage bolt M10 x 50 mm, zinc plated",,Norwick,NW-1050,each,0.26,0.58,1200,100:0.52|1000:0.44,box:50,25,Ostrander Fixings
FLT-OIL-40,"Spin-on oil filter, 10 micron",Fits compressors of 5 to 15 hp,Pellam,PF-4010,each,5.10,9.50,36,,box:10@85.00,,Vantry Fluid Power
TUBE-PU-8,"Polyurethane tube 8 mm, blue",,Pellam,PT-08B,m,0.45,1.15,400,100:0.98,roll:50,,Vantry Fluid Power
`;

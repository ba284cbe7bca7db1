/** A customer has a row for each of its addresses and part numbers. Only `name` is required. */
export const CUSTOMERS_TEMPLATE = `customer_no,name,contact,email,price_level,discount,terms,ship_to,customer_part_no,sku,credit_limit
2040,Quillon Engineering,Mara Osei,mara@quillon.example,Gold,12%,Net 30,"5 Kiln Lane, Eastmere",QE-118,CB-M10X50,40000
2040,Quillon Engineering,,,,,,"North depot, 90 Ferry Road, Eastmere",QE-204,FLT-OIL-40,
2041,Wrenfield Farms,Tom Adair,tom@wrenfield.example,Silver,6%,Net 15,"Long Barn, Wrenfield",,,
`;

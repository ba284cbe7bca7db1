export { UnknownOffer as default } from "@/components/offer/dead-links";
